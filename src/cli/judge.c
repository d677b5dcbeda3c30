#include "cli/console.h"
#include "cli/judge_cases.h"
#include "cli/judge_flow.h"
#include "cli/judge_folder.h"
#include "judge/watch.h"

#include <time.h>

static void note_save(const cli_call *call, const char *source)
{
    char clock[sizeof "23:59:59"] = "";
    struct tm local;
    time_t now = time(NULL);
    if (localtime_r(&now, &local))
        (void)strftime(clock, sizeof clock, "%H:%M:%S", &local);
    cli_note(call, SG_MSG("judge.saved-again", clock, source));
}

/* The stamp is taken before each round, so a save during one starts the next at once. */
static int watch(cli_hearing *hearing, const cli_target *target)
{
    uint64_t stamp = sg_file_stamp(target->source);
    int exit_code = cli_examine_and_tell(hearing, target);
    if (exit_code == CLI_BAD_CALL)
        return exit_code;
    while (!sg_interrupted() && !hearing->output_failed) {
        cli_note(hearing->call, SG_MSG("judge.watching", target->source));
        if (!sg_wait_for_save(target->source, stamp))
            break;
        note_save(hearing->call, target->source);
        stamp = sg_file_stamp(target->source);
        exit_code = cli_examine_and_tell(hearing, target);
    }
    return exit_code;
}

static int judge_target(const cli_call *call, const cli_target *target, const sg_plan *own)
{
    cli_hearing hearing;
    sg_error error;
    if (!cli_open_hearing(&hearing, call, cli_suite_searcher(own), &error))
        return cli_fail(call, &error);
    return cli_close_hearing(&hearing, cli_has(call, OPT_WATCH)
                                           ? watch(&hearing, target)
                                           : cli_examine_and_tell(&hearing, target));
}

static bool check_options(const cli_call *call, sg_error *error)
{
    if (call->program && cli_has(call, OPT_WATCH))
        return sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("judge.watch-needs-source"));
    return cli_at_most_one(call, OPT_INPUT, OPT_TESTS, error) &&
           cli_at_most_one(call, OPT_WATCH, OPT_JUNIT, error);
}

static int run_on_program(const cli_call *call)
{
    cli_target target;
    sg_error error;
    if (!check_options(call, &error) || !cli_find_target(call, &target, &error))
        return cli_fail(call, &error);
    sg_plan own = {.problem = target.problem};
    int exit_code = cli_load_own_cases(call, &own);
    if (exit_code == CLI_DONE)
        exit_code = judge_target(call, &target, &own);
    sg_plan_free(&own);
    return exit_code;
}

static bool check_folder_options(const cli_call *call, sg_error *error)
{
    static const cli_option_id for_one[] = {OPT_WATCH, OPT_INPUT, OPT_TESTS};
    for (size_t i = 0; i < SG_COUNT(for_one); i++)
        if (cli_has(call, for_one[i]))
            return sg_fail(error, SANGEO_BAD_ARGUMENT,
                           SG_MSG("judge.not-for-folder", cli_options[for_one[i]].name));
    return true;
}

static int run(const cli_call *call)
{
    const char *last = call->operands[call->operand_count - 1];
    if (call->program || !sg_is_folder(last))
        return run_on_program(call);
    const sangeo_problem *problem = NULL;
    sg_error error;
    if (!check_folder_options(call, &error) ||
        (call->operand_count == 2 && !(problem = cli_find_problem(call->operands[0], &error))))
        return cli_fail(call, &error);
    return cli_judge_folder(call, problem, last);
}

const cli_command cli_judge = {
    .name = "judge",
    .usage = {"[PROBLEM] SOURCE [--watch] [--input FILE | --tests DIR]", "PROBLEM -- COMMAND...",
              "[PROBLEM] DIR [--junit FILE]"},
    .examples = {"23290 main.py", "week1/14891.cpp --watch --no-spoilers", "gears -- ./a.out",
                 "solutions --junit report.xml"},
    .operands = {CLI_PROBLEM, CLI_FILE},
    .min_operands = 1,
    .max_operands = 2,
    .takes_program = true,
    .options = CLI_JUDGING_OPTIONS | CLI_TAKES(OPT_WATCH) | CLI_TAKES(OPT_INPUT) |
               CLI_TAKES(OPT_TESTS) | CLI_TAKES(OPT_JUNIT),
    .run = run,
};
