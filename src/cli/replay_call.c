#include "cli/replay_call.h"

#include "cli/console.h"
#include "cli/input_file.h"
#include "model/input.h"

#include <stdlib.h>

static bool take_steps(const cli_call *call, sg_step_range *steps, sg_error *error)
{
    steps->from = (int64_t)cli_integer(call, OPT_FROM, 0);
    steps->to = (int64_t)cli_integer(call, OPT_TO, INT64_MAX);
    return steps->from <= steps->to ||
           sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("replay.backwards", steps->from, steps->to));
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
        exit_code = show(call, &(sg_replay){problem, input, &mistaken, call->locale}, steps);
    free(input);
    return exit_code;
}
