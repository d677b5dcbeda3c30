#include "cli/judge_cases.h"

#include "cli/console.h"
#include "cli/input_file.h"
#include "judge/case_files.h"
#include "judge/judge.h"
#include "model/input.h"

#include <stdlib.h>

static int load_case(const cli_call *call, sg_plan *own, sg_origin origin, const char *path)
{
    sg_error error;
    sg_buffer text = {0};
    void *input = sg_new_input(own->problem, &error);
    int exit_code =
        input ? cli_load_input(call, own->problem, path, input) : cli_fail(call, &error);
    if (exit_code == CLI_DONE && !(sg_write_input(own->problem, input, &text, &error) &&
                                   sg_plan_add(own, origin, cli_input_name(path), &text, &error)))
        exit_code = cli_fail(call, &error);

    char answer_path[SG_PATH_SIZE];
    if (exit_code == CLI_DONE && origin == SG_FROM_TESTS &&
        sg_find_misstated_answer(own->problem, path, &text, answer_path))
        cli_note(call, SG_MSG("cli.note-on", answer_path, SG_KEY("judge.misstated-answer")));
    sg_buffer_free(&text);
    free(input);
    return exit_code;
}

/* oj keeps them in test/, so the folder above that will do too. */
static bool list_tests(const char *folder, sg_names *paths, sg_error *error)
{
    char below[SG_PATH_SIZE];
    if (!sg_list_case_files(folder, paths, error))
        return false;
    if (paths->count == 0 &&
        !(sg_join_path(below, folder, "test", error) && sg_list_case_files(below, paths, error)))
        return false;
    return paths->count > 0 ||
           sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("judge.no-tests", folder));
}

int cli_load_own_cases(const cli_call *call, sg_plan *own)
{
    if (cli_has(call, OPT_INPUT))
        return load_case(call, own, SG_FROM_INPUT, call->values[OPT_INPUT].text);
    if (!cli_has(call, OPT_TESTS))
        return CLI_DONE;
    sg_names paths = {0};
    sg_error error;
    int exit_code = list_tests(call->values[OPT_TESTS].text, &paths, &error)
                        ? CLI_DONE
                        : cli_fail(call, &error);
    for (size_t i = 0; exit_code == CLI_DONE && i < paths.count; i++)
        exit_code = load_case(call, own, SG_FROM_TESTS, paths.items[i]);
    sg_names_free(&paths);
    return exit_code;
}

/* The store is only a help: the suite runs whatever state it is in. Only lack of memory fails. */
static bool skip_saved(const cli_call *call, const char *path, const sg_error *why)
{
    if (why->status == SANGEO_NO_MEMORY)
        return false;
    cli_note(call, SG_MSG("judge.saved-skipped", path, SG_RAW(why->text[call->locale])));
    return true;
}

static bool add_saved(const cli_report *report, sg_plan *plan, sg_error *error)
{
    char folder[SG_PATH_SIZE] = "";
    sg_names paths = {0};
    sg_buffer input = {0};
    bool going = (cli_target_store(report->call, &report->target, folder, error) &&
                  sg_list_case_files(folder, &paths, error)) ||
                 skip_saved(report->call, folder, error);
    for (size_t i = 0; going && i < paths.count; i++)
        going = sg_read_case_file(plan->problem, paths.items[i], &input, error)
                    ? sg_plan_add(plan, SG_FROM_SAVED, paths.items[i], &input, error)
                    : skip_saved(report->call, paths.items[i], error);
    sg_buffer_free(&input);
    sg_names_free(&paths);
    return going;
}

static bool add_own(const sg_plan *own, sg_plan *plan, sg_error *error)
{
    for (size_t i = 0; i < own->added_count; i++)
        if (!sg_plan_add(plan, own->added[i].origin, sg_plan_label(own, i), &own->added[i].input,
                         error))
            return false;
    return true;
}

static bool search(const void *own, const sg_subject *subject, cli_report *report, sg_error *error)
{
    if (cli_has(report->call, OPT_INPUT))
        return sg_judge(subject, own, &report->judgement, error);
    sg_plan plan = {.problem = subject->problem};
    bool judged = add_saved(report, &plan, error) && add_own(own, &plan, error) &&
                  sg_plan_add_suite(&plan, error) &&
                  sg_judge(subject, &plan, &report->judgement, error);
    sg_plan_free(&plan);
    return judged;
}

cli_searcher cli_suite_searcher(const sg_plan *own)
{
    return (cli_searcher){search, own};
}
