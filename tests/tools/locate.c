/* Locates a fault by state and by counts alone, and prints the findings as JSON.
 *
 *     locate PROBLEM SOURCE COUNTEREXAMPLE ENDING [LANGUAGE]
 *
 * With the ending "timed-out" the program is taken to be too slow, and with "run" it is run. */
#include "locate/locate.h"

#include "host/posix/host.h"
#include "host/posix/os/files.h"
#include "languages/names.h"
#include "text/json.h"

#include <stdio.h>

enum { DEADLINE_MS = 300000, MAX_FILE_SIZE = 1 << 26 };

static void emit_places(sg_buffer *out, const sg_locate_findings *findings)
{
    sg_emit_open(out, "places", '[');
    for (size_t i = 0; i < findings->place_count; i++) {
        sg_emit_open(out, NULL, '[');
        sg_emit_int(out, NULL, findings->places[i].first);
        sg_emit_int(out, NULL, findings->places[i].last);
        sg_emit_text(out, NULL, sg_evidence_id(findings->places[i].why));
        sg_append_char(out, ']');
    }
    sg_append_char(out, ']');
}

static void emit_state(sg_buffer *out, const sg_model *model, const sg_state_finding *state)
{
    static const char *const outcomes[] = {"unknown", "differs",    "stops-early",
                                           "goes-on", "skips-move", "matches"};
    sg_emit_text(out, "outcome", outcomes[state->outcome]);
    sg_emit_int(out, "step", state->step);
    sg_emit_text(out, "phase", model->phases[state->phase]);
    sg_emit_text(out, "first_phase", model->phases[state->first_phase]);
    sg_emit_text(out, "quantity", state->quantity ? state->quantity->id : NULL);
    sg_emit_text(out, "variable", state->variable);
    sg_emit_open(out, "index", '[');
    for (int i = 0; i < state->index_count; i++)
        sg_emit_int(out, NULL, state->index[i]);
    sg_append_char(out, ']');
    sg_emit_int(out, "expected", state->expected);
    sg_emit_int(out, "actual", state->actual);
}

static void emit_cost(sg_buffer *out, const char *key, sg_cost cost)
{
    sg_emit_open(out, key, '[');
    sg_emit_int(out, NULL, cost.length);
    sg_emit_int(out, NULL, cost.steps);
    sg_append_char(out, ']');
}

/* Each frame is its index, its variables' names and entries, and its lines. */
static void emit_own_frame(sg_buffer *out, const sg_own_run *run, const sg_own_frame *frame)
{
    sg_emit_open(out, NULL, '{');
    sg_emit_int(out, "index", frame->index);
    for (size_t i = 0; i < frame->variable_count; i++) {
        const sg_own_variable *variable = sg_own_variable_at(run, frame, i);
        sg_emit_open(out, variable->quantity->id, '[');
        for (size_t entry = 0; entry < sg_entry_count(variable->extent); entry++)
            sg_emit_int(out, NULL, sg_own_entries(run, variable)[entry]);
        sg_append_char(out, ']');
    }
    sg_emit_open(out, "lines", '[');
    for (size_t i = 0; i < frame->line_count; i++)
        sg_emit_int(out, NULL, sg_own_line_at(run, frame, i));
    sg_append_text(out, "]}");
}

static void print_findings(const sangeo_problem *problem, const sg_locate_findings *findings)
{
    sg_buffer out = {0};
    sg_emit_open(&out, NULL, '{');
    sg_emit_bool(&out, "supported", findings->supported);
    emit_places(&out, findings);
    emit_state(&out, problem->model, &findings->state);
    sg_emit_int(&out, "loop", findings->loop.line);
    sg_emit_int(&out, "hot", findings->hot.line);
    emit_cost(&out, "smaller", findings->hot.smaller);
    emit_cost(&out, "larger", findings->hot.larger);
    sg_emit_open(&out, "frames", '[');
    for (size_t i = 0; i < sg_own_frame_count(&findings->own_run); i++)
        emit_own_frame(&out, &findings->own_run, &sg_own_frames(&findings->own_run)[i]);
    printf("%s]}\n", sg_buffer_text(&out));
    sg_buffer_free(&out);
}

static bool locate(sg_locate_request request, bool timed_out, sg_error *error)
{
    const sg_host *host = request.host;
    const sg_language_terms *language = host->describe(host->user, request.program)->language;
    request.allowance = sg_allowance_under(language, &request.problem->limits, 1);

    sg_runner *runner = host->open_runner(host->user, request.program, error);
    sg_result result = {.ending = SG_OVER_TIME};
    sg_crash crash;
    sg_locate_findings findings = {0};
    bool done = runner && (timed_out || host->run(host->user, runner, request.input,
                                                  request.allowance, SG_FRESH, &result, error));
    host->close_runner(host->user, runner);
    request.failure = &result;
    request.crash =
        done && host->find_crash(host->user, request.program, &result, &crash) ? &crash : NULL;
    request.deadline_ms = host->now_ms(host->user) + DEADLINE_MS;
    done = done && sg_locate(&request, &findings, error);
    if (done)
        print_findings(request.problem, &findings);
    sg_locate_findings_free(&findings);
    sg_result_free(&result);
    return done;
}

int main(int argc, char **argv)
{
    if (sg_is_helper_call(argc, argv))
        return sg_helper_main(argv);
    sg_host host;
    sg_error error;
    sg_buffer input = {0};
    sg_locate_request request = {&host, .input = &input, .jobs = 1};
    if (argc < 5 || !(request.problem = sangeo_find(argv[1])) ||
        !sg_open_posix_host(&host, sg_languages, &error))
        return 2;
    sg_build_request build = {.path = argv[2], .language = argv[5]};
    sg_program *program = host.build(host.user, &build, &error);
    request.program = program;
    bool done = program && sg_read_file(argv[3], MAX_FILE_SIZE, &input, &error) &&
                locate(request, strcmp(argv[4], "timed-out") == 0, &error);
    if (!done)
        (void)fprintf(stderr, "%s\n", error.text[0]);
    host.free_program(host.user, program);
    sg_close_posix_host(&host);
    sg_buffer_free(&input);
    return !done;
}
