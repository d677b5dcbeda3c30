#include "cli/commands/replay_call.h"

#include "cli/console.h"
#include "cli/input_file.h"
#include "host/posix/os/files.h"
#include "model/input.h"
#include "replay/own/own_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define INPUT_EXTENSION ".in"

static bool take_steps(const cli_call *call, sg_step_range *steps, sg_error *error)
{
    steps->from = (int64_t)cli_integer(call, OPT_FROM, 0);
    steps->to = (int64_t)cli_integer(call, OPT_TO, INT64_MAX);
    return steps->from <= steps->to ||
           sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("replay.backwards", steps->from, steps->to));
}

/* Whether a program's own run lies beside the input's file; if so, `path` names it. */
static bool find_own_file(const char *input_path, sg_buffer *path)
{
    const char *extension = input_path ? strrchr(input_path, '.') : NULL;
    if (!extension || strcmp(extension, INPUT_EXTENSION) != 0)
        return false;
    sg_append(path, input_path, (size_t)(extension - input_path));
    sg_append_text(path, SG_OWN_FILE_EXTENSION);
    return !path->failed && access(path->data, F_OK) == 0;
}

/* A file that cannot be used costs only the program's side of the replay. */
static bool load_own_run(const cli_call *call, const sg_replay *replay, sg_own_run *own)
{
    sg_buffer path = {0}, file = {0};
    sg_error error;
    bool found = find_own_file(call->operands[1], &path);
    bool loaded = found && sg_read_file(path.data, SG_MAX_OWN_FILE_SIZE, &file, &error) &&
                  sg_read_own_run(own, replay->problem, replay->input, &file, &error);
    if (found && !loaded)
        cli_note(call, SG_MSG("replay.own-unused", path.data, SG_RAW(error.text[call->locale])));
    sg_buffer_free(&path);
    sg_buffer_free(&file);
    return loaded;
}

static int show_with_own_run(const cli_call *call, cli_showing *show, sg_replay replay,
                             sg_step_range steps)
{
    sg_own_run own = {0};
    if (!cli_has(call, OPT_MISTAKE) && load_own_run(call, &replay, &own))
        replay.own = &own;
    int exit_code = show(call, &replay, steps);
    sg_own_run_free(&own);
    return exit_code;
}

int cli_with_replay(const cli_call *call, cli_showing *show)
{
    sg_error error;
    sg_rules mistaken;
    sg_step_range steps;
    const sangeo_problem *problem = cli_find_problem(call->operands[0], &error);
    if (!problem || !sg_parse_rules(&mistaken, problem, call->values[OPT_MISTAKE].text, &error) ||
        !take_steps(call, &steps, &error))
        return cli_fail(call, &error);
    void *input = sg_new_input(problem, &error);
    if (!input)
        return cli_fail(call, &error);
    int exit_code = cli_load_input(call, problem, call->operands[1], input);
    if (exit_code == CLI_DONE)
        exit_code = show_with_own_run(
            call, show,
            (sg_replay){
                .problem = problem, .input = input, .mistaken = &mistaken, .locale = call->locale},
            steps);
    free(input);
    return exit_code;
}
