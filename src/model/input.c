#include "model/input.h"

#include "input/schema/read.h"

#include <stdlib.h>

void *sg_new_input(const sangeo_problem *problem, sg_error *error)
{
    void *input = malloc(problem->format->input_size);
    if (!input)
        sg_fail_memory(error);
    return input;
}

bool sg_read_from(const sangeo_problem *problem, sg_reader *reader, void *input)
{
    sg_format_read(problem->format, reader, input);
    return sg_reader_finish(reader);
}

/* A reader holds its window, which is too large for the stack of a thread or a browser. `rest`
 * must outlive it. To free(); NULL if memory ran out. */
static sg_reader *new_reader(const sangeo_problem *problem, sg_span *rest, sg_read_options options,
                             sg_error *error)
{
    sg_reader *reader = malloc(sizeof *reader);
    if (reader)
        sg_reader_open(reader, sg_memory_source(rest), options, problem->name, error);
    else
        sg_fail_memory(error);
    return reader;
}

bool sg_read_input(const sangeo_problem *problem, const char *text, size_t size,
                   sg_read_options options, void *input, sg_error *error)
{
    sg_span rest = {text, size};
    sg_reader *reader = new_reader(problem, &rest, options, error);
    bool valid = reader && sg_read_from(problem, reader, input);
    free(reader);
    return valid;
}

bool sg_parse_input(const sangeo_problem *problem, const sg_buffer *text, void *input,
                    sg_error *error)
{
    return sg_read_input(problem, text->data, text->size, (sg_read_options){0}, input, error);
}

bool sg_write_input(const sangeo_problem *problem, const void *input, sg_buffer *text,
                    sg_error *error)
{
    sg_buffer_clear(text);
    sg_format_write(problem->format, input, text);
    return sg_check_buffer(text, error);
}

bool sg_generate_input(const sangeo_problem *problem, sg_choices *choices, sg_size size,
                       void *input, sg_buffer *text, sg_error *error)
{
    sg_random_input(problem, input, choices, size);
    return sg_write_input(problem, input, text, error);
}

static bool drop(void *user, const char *bytes, size_t size)
{
    (void)user, (void)bytes, (void)size;
    return true;
}

bool sg_validate_from(const sangeo_problem *problem, sg_reader *reader, void *input)
{
    const sg_solver *solver = problem->tuned[sg_best_path()];
    if (!solver || !solver->stream)
        return sg_read_from(problem, reader, input);
    (void)solver->stream(problem->format, reader, (sangeo_sink){drop, NULL});
    return sg_reader_finish(reader);
}

static bool fail_writing(sg_error *error)
{
    return sg_fail(error, SANGEO_IO_ERROR, SG_MSG("core.cannot-write"));
}

/* Hands the text over to the sink, and frees it. */
static bool deliver(sg_buffer *text, sangeo_sink sink, sg_error *error)
{
    bool ok =
        sg_check_buffer(text, error) &&
        (text->size == 0 || sink.write(sink.user, text->data, text->size) || fail_writing(error));
    sg_buffer_free(text);
    return ok;
}

bool sg_model_from(const sg_rules *rules, sg_reader *reader, void *input, sangeo_sink answer)
{
    if (!sg_read_from(rules->problem, reader, input))
        return false;
    sg_buffer text = {0};
    sg_run run = {.answer = &text};
    (void)sg_run_model(rules, input, &run);
    if (sg_check_outcome(&run, reader->error))
        return deliver(&text, answer, reader->error);
    sg_buffer_free(&text);
    return false;
}

bool sg_solve_from(const sangeo_problem *problem, sg_tuned_path path, sg_reader *reader,
                   void *input, sangeo_sink answer)
{
    const sg_solver *solver = problem->tuned[path];
    if (!solver) {
        sg_rules rules;
        sg_right_rules(&rules, problem);
        return sg_model_from(&rules, reader, input, answer);
    }
    if (solver->stream)
        return solver->stream(problem->format, reader, answer) ? sg_reader_finish(reader)
                                                               : fail_writing(reader->error);
    if (!sg_read_from(problem, reader, input))
        return false;
    sg_buffer text = {0};
    solver->solve(input, &text);
    return deliver(&text, answer, reader->error);
}

bool sg_solve_text(const sangeo_problem *problem, const sg_buffer *text, sg_buffer *answer,
                   sg_error *error)
{
    void *input = sg_new_input(problem, error);
    sg_span rest = {text->data, text->size};
    sg_reader *reader = input ? new_reader(problem, &rest, (sg_read_options){0}, error) : NULL;
    sg_buffer_clear(answer);
    bool ok =
        reader && sg_solve_from(problem, sg_best_path(), reader, input, sg_buffer_sink(answer));
    free(reader);
    free(input);
    return sg_check_buffer(answer, error) && ok;
}
