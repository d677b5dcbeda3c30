#include "cli/judge_folder.h"

#include "cli/console.h"
#include "cli/judge_cases.h"
#include "cli/report_table.h"
#include "judge/scan.h"

typedef struct {
    const cli_call *call;
    const sangeo_problem *only; /* or NULL */
    sg_names solutions;
    size_t skipped;
    cli_results results;
} survey;

static void skip(void *user, const sg_error *why)
{
    survey *all = user;
    all->skipped++;
    cli_note(all->call, SG_MSG("judge.skipped", SG_RAW(why->text[all->call->locale])));
}

/* --lang picks the files of one language; PyPy's are Python's. */
static bool is_in_chosen_language(const cli_call *call, const char *source)
{
    sg_language chosen = cli_chosen_language(call);
    return chosen == SG_NO_LANGUAGE ||
           sg_language_of_path(source) == (chosen == SG_PYPY ? SG_PYTHON : chosen);
}

static sg_guess guess_problem(const survey *all, const char *source)
{
    if (!all->only)
        return cli_guess_problem(source);
    sg_guess guess = sg_guess_problem(source);
    bool ours = guess.problem == all->only || guess.rival == all->only ||
                (!guess.problem && !guess.foreign);
    return (sg_guess){.problem = ours ? all->only : NULL};
}

static bool consider(survey *all, const char *source, sg_error *error)
{
    sg_guess guess = guess_problem(all, source);
    if (!guess.problem || !is_in_chosen_language(all->call, source))
        all->skipped++;
    else if (!cli_check_guess(guess, source, error))
        skip(all, error);
    else
        return sg_names_add(&all->solutions, source, error);
    return true;
}

static bool find_solutions(survey *all, const char *folder, sg_error *error)
{
    sg_scan scan = {.skip = skip, .user = all};
    bool found = sg_scan_folder(folder, &scan, error);
    all->skipped += scan.other_files;
    for (size_t i = 0; found && i < scan.sources.count; i++)
        found = consider(all, scan.sources.items[i], error);
    sg_names_free(&scan.sources);
    return found && (all->solutions.count > 0 ||
                     sg_fail(error, SANGEO_BAD_ARGUMENT,
                             SG_MSG("judge.no-solutions", folder, all->skipped)));
}

static void print_json(cli_hearing *hearing, const cli_report *report)
{
    sg_buffer line = {0};
    cli_append_report_json(&line, report, true);
    hearing->output_failed = cli_finish(hearing->call, &line, CLI_DONE) != CLI_DONE;
}

static void judge_solution(survey *all, cli_hearing *hearing, const char *source)
{
    const cli_call *call = all->call;
    cli_report report = {.call = call,
                         .target = {.problem = guess_problem(all, source).problem,
                                    .source = source,
                                    .language = cli_chosen_language(call)}};
    sg_error error;
    if (cli_examine(hearing, &report, &error)) {
        cli_add_result(&all->results, &report);
        if (cli_has(call, OPT_JSON))
            print_json(hearing, &report);
    } else if (!sg_interrupted()) {
        cli_note(call, SG_MSG("judge.not-judged", source, SG_RAW(error.text[call->locale])));
        cli_add_unjudged(&all->results, &report);
    }
    cli_report_free(&report);
}

static int sum_up(const survey *all)
{
    const cli_call *call = all->call;
    const cli_results *results = &all->results;
    sg_message summary = SG_MSG("table.summary", results->accepted + results->rejected,
                                results->accepted, results->rejected, all->skipped);
    int exit_code = results->unjudged ? CLI_FAILED : results->rejected ? CLI_REJECTED : CLI_DONE;
    if (cli_has(call, OPT_JSON)) {
        cli_note(call, summary);
        return exit_code;
    }
    sg_buffer text = {0};
    cli_append_results(&text, results, call, summary);
    return cli_finish(call, &text, exit_code);
}

static int judge_solutions(survey *all)
{
    sg_plan no_own_cases = {0};
    cli_hearing hearing;
    sg_error error;
    if (!cli_open_hearing(&hearing, all->call, cli_suite_searcher(&no_own_cases), &error))
        return cli_fail(all->call, &error);
    const sg_names *solutions = &all->solutions;
    for (size_t i = 0; i < solutions->count && !sg_interrupted() && !hearing.output_failed; i++) {
        hearing.progress.prefix =
            SG_MSG("progress.file", i + 1, solutions->count, sg_base_name(solutions->items[i]));
        judge_solution(all, &hearing, solutions->items[i]);
    }
    return cli_close_hearing(&hearing, hearing.output_failed ? CLI_FAILED : sum_up(all));
}

int cli_judge_folder(const cli_call *call, const sangeo_problem *problem, const char *folder)
{
    survey all = {.call = call, .only = problem};
    sg_error error;
    int exit_code =
        find_solutions(&all, folder, &error) ? judge_solutions(&all) : cli_fail(call, &error);
    sg_names_free(&all.solutions);
    sg_buffer_free(&all.results.rows);
    return exit_code;
}
