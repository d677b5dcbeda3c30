/* Making and answering the workbench's input. */
#include "workbench.h"

#include <string.h>

enum { STALE_BYTE = 0xA5, MOST_STALE_BYTES = 1 << 16 };

/* Inputs are never zeroed, so nothing may depend on what the room held before. */
static void make_stale(workbench *bench)
{
    memset(bench->input, STALE_BYTE, SG_MIN(bench->problem->format->input_size, MOST_STALE_BYTES));
}

void generate(workbench *bench, sg_choices choices, sg_size size)
{
    make_stale(bench);
    require(bench, sg_generate_input(bench->problem, &choices, size, bench->input, &bench->text,
                                     &bench->error));
}

sg_rules rules_with(const workbench *bench, const sg_mistake *mistake)
{
    sg_rules rules;
    sg_right_rules(&rules, bench->problem);
    if (mistake && !sg_add_mistake(&rules, mistake))
        give_up(bench, "%s cannot be applied", mistake->id);
    return rules;
}

static void check_tuned(workbench *bench, sg_tuned_path path)
{
    sg_span rest = {bench->text.data, bench->text.size};
    sg_reader reader;
    make_stale(bench);
    sg_buffer_clear(&bench->other_answer);
    sg_reader_open(&reader, sg_memory_source(&rest), (sg_read_options){0}, bench->problem->name,
                   &bench->error);
    require(bench, sg_solve_from(bench->problem, path, &reader, bench->input,
                                 sg_buffer_sink(&bench->other_answer)));
    if (!sg_buffer_equal(&bench->answer, &bench->other_answer))
        give_up(bench, "the model gives %.80s and tuned path %d gives %.80s",
                sg_buffer_text(&bench->answer), path, sg_buffer_text(&bench->other_answer));
}

static void read_exactly(workbench *bench)
{
    make_stale(bench);
    require(bench,
            sg_read_input(bench->problem, bench->text.data, bench->text.size,
                          (sg_read_options){.layout = SANGEO_STRICT}, bench->input, &bench->error));
    require(bench,
            sg_write_input(bench->problem, bench->input, &bench->other_answer, &bench->error));
    if (!sg_buffer_equal(&bench->text, &bench->other_answer))
        give_up(bench, "the input changes when it is read and written again");
}

sg_situations solve_every_way(workbench *bench)
{
    read_exactly(bench);
    sg_rules rules = rules_with(bench, NULL);
    sg_buffer_clear(&bench->answer);
    sg_run run = {.answer = &bench->answer};
    (void)sg_run_model(&rules, bench->input, &run);
    require(bench, sg_check_outcome(&run, &bench->error));
    for (int path = 0; path <= (int)sg_best_path(); path++)
        check_tuned(bench, (sg_tuned_path)path);
    /* A solver that streams has left the room stale. */
    require(bench, sg_parse_input(bench->problem, &bench->text, bench->input, &bench->error));
    return run.situations;
}

bool changes_answer(workbench *bench, const sg_rules *rules)
{
    sg_buffer_clear(&bench->other_answer);
    sg_run run = {.answer = &bench->other_answer};
    return sg_run_model(rules, bench->input, &run) != SG_FINISHED ||
           !sg_buffer_equal(&bench->answer, &bench->other_answer);
}
