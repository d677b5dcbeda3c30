#include "cli/judge/folder.h"

#include "cli/console.h"
#include "cli/judge/judge_call.h"
#include "cli/judge/scan.h"
#include "host/posix/host.h"
#include "report/json.h"
#include "report/table.h"
#include "text/path.h"

#include <unistd.h>

static void print_json(cli_judge_call *judging, const sg_report *report)
{
    sg_buffer line = {0};
    sg_append_report_json(&line, report, true);
    judging->output_failed = cli_finish(judging->call, &line, CLI_DONE) != CLI_DONE;
}

static void judge_solution(cli_judge_call *judging, const cli_target *target,
                           sg_results_table *results)
{
    const cli_call *call = judging->call;
    cli_judged judged;
    sg_error error;
    if (cli_judge_target(judging, target, &judged, &error)) {
        sg_add_result(results, &judged.report);
        if (cli_has(call, OPT_JSON))
            print_json(judging, &judged.report);
    } else if (!sg_interrupted()) {
        cli_note(call,
                 SG_MSG("judge.not-judged", target->source, SG_RAW(error.text[call->locale])));
        sg_add_unjudged(results, &judged.report);
    }
    cli_judged_free(&judged);
}

static int sum_up(const cli_call *call, const sg_results_table *results)
{
    int exit_code = results->unjudged ? CLI_FAILED : results->rejected ? CLI_REJECTED : CLI_DONE;
    if (cli_has(call, OPT_JSON)) {
        cli_note(call, sg_results_summary(results));
        return exit_code;
    }
    sg_buffer text = {0};
    sg_append_results(&text, results, call->locale, call->self,
                      cli_uses_color(call, STDOUT_FILENO));
    return cli_finish(call, &text, exit_code);
}

static int judge_solutions(const cli_scan *scan)
{
    cli_judge_call judging;
    sg_error error;
    if (!cli_open_judge_call(&judging, scan->call, &error))
        return cli_fail(scan->call, &error);
    sg_results_table results = {.skipped = scan->skipped};
    size_t count = scan->solutions.count;
    for (size_t i = 0; i < count && !sg_interrupted() && !judging.output_failed; i++) {
        const char *source = scan->solutions.items[i];
        judging.progress.prefix = SG_MSG("progress.file", i + 1, count, sg_base_name(source));
        judge_solution(&judging, &(cli_target){cli_problem_of(scan, source), source, NULL},
                       &results);
    }
    int exit_code = judging.output_failed ? CLI_FAILED : sum_up(scan->call, &results);
    sg_buffer_free(&results.rows);
    return cli_close_judge_call(&judging, exit_code);
}

int cli_judge_folder(const cli_call *call, const sangeo_problem *problem, const char *folder)
{
    cli_scan scan = {.call = call, .only = problem};
    sg_error error;
    bool found =
        cli_scan_folder(&scan, folder, &error) &&
        (scan.solutions.count > 0 || cli_has(call, OPT_ALLOW_EMPTY) ||
         sg_fail(&error, SANGEO_BAD_ARGUMENT, SG_MSG("judge.no-solutions", folder, scan.skipped)));
    int exit_code = found ? judge_solutions(&scan) : cli_fail(call, &error);
    sg_strings_free(&scan.solutions);
    return exit_code;
}
