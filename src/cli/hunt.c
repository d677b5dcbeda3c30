#include "judge/hunt.h"

#include "cli/console.h"
#include "cli/judge_flow.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_SECONDS = 10 };
static const double FOR_EVER = 1e9;

static bool search(const cli_call *call, const sg_subject *subject, sg_judgement *judgement,
                   sg_error *error)
{
    sg_hunt_terms terms = {
        .habitat = {subject->problem, cli_seed(call), cli_has(call, OPT_SIZE),
                    (sg_size)cli_integer(call, OPT_SIZE, 0)},
        .cases = cli_integer(call, OPT_CASES, INT64_MAX),
        .seconds =
            cli_decimal(call, OPT_SECONDS, cli_has(call, OPT_CASES) ? FOR_EVER : DEFAULT_SECONDS),
    };
    char seed[sizeof "18446744073709551615"];
    (void)snprintf(seed, sizeof seed, "%" PRIu64, terms.habitat.seed);
    /* The text report names the seed itself. */
    if (cli_has(call, OPT_JSON))
        cli_note(call, SG_MSG("hunt.seed", seed));
    return sg_hunt(subject, terms, judgement, error);
}

static int run(const cli_call *call)
{
    return cli_judge_by(call, search);
}

const cli_command cli_hunt = {
    .name = "hunt",
    .usage = {"[PROBLEM] SOURCE [--cases N] [--seconds S] [--seed N]", "PROBLEM -- COMMAND..."},
    .examples = {"23290 main.py", "gears Main.java --size small --cases 5000",
                 "20055 main.cpp --seconds 60 --seed 7"},
    .operands = {CLI_PROBLEM, CLI_FILE},
    .min_operands = 1,
    .max_operands = 2,
    .takes_program = true,
    .options = CLI_JUDGING_OPTIONS | CLI_TAKES(OPT_CASES) | CLI_TAKES(OPT_SECONDS) |
               CLI_TAKES(OPT_SEED) | CLI_TAKES(OPT_SIZE),
    .run = run,
};
