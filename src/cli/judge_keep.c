/* Leaves a failure on the disk: its input, its answer, and the page that replays it. */
#include "cli/console.h"
#include "cli/judge_hearing.h"
#include "cli/report_parts.h"
#include "judge/case_files.h"
#include "judge/store.h"
#include "model/input.h"
#include "report/page/page.h"

#include <stdlib.h>

static bool save_counterexample(cli_report *report, sg_error *error)
{
    char folder[SG_PATH_SIZE];
    if (!cli_has(report->call, OPT_OUT))
        sg_start_default_store();
    return cli_target_store(report->call, &report->target, folder, error) &&
           sg_save_case(folder, report->target.problem, &report->judgement.failure,
                        report->input_path, error);
}

static const sg_situation *suspected_situation(const cli_report *report)
{
    const sg_diagnosis *diagnosis = &report->findings.diagnosis;
    if (diagnosis->separation_count == 0)
        return NULL;
    return &report->target.problem->model->situations[diagnosis->separations[0].situation];
}

static bool make_page(cli_report *report, const void *input, sg_buffer *html, sg_error *error)
{
    const sg_trial *failure = &report->judgement.failure;
    sg_rules rules;
    cli_suspected_rules(report, &rules);
    sg_buffer reasons = {0};
    cli_append_reasons(&reasons, report);
    sg_wrong_answer wrong = {.source = cli_target_name(&report->target),
                             .expected = &failure->expected,
                             .actual = &failure->result.output,
                             .diagnosis = reasons.data};
    sg_page page = {.replay = {report->target.problem, input, &rules, report->call->locale},
                    .wrong_answer = &wrong,
                    .suspect = suspected_situation(report),
                    .self = report->call->self,
                    .input_path = report->input_path};
    bool made = sg_check_buffer(&reasons, error) &&
                sg_write_page(&page, html, &report->opening_step, error) &&
                sg_check_buffer(html, error);
    sg_buffer_free(&reasons);
    return made;
}

static bool save_page(cli_report *report, sg_error *error)
{
    const sangeo_problem *problem = report->target.problem;
    sg_buffer html = {0};
    void *input = sg_new_input(problem, error);
    bool saved = input && sg_parse_input(problem, &report->judgement.failure.input, input, error) &&
                 make_page(report, input, &html, error) &&
                 sg_path_beside(report->page_path, report->input_path, ".html", error) &&
                 sg_write_file(report->page_path, html.data, html.size, SG_REPLACE, error);
    if (!saved)
        report->page_path[0] = '\0';
    sg_buffer_free(&html);
    free(input);
    return saved;
}

void cli_keep_failure(cli_report *report)
{
    const cli_call *call = report->call;
    bool wants_page = cli_verdict(report) == SG_WA && !cli_has(call, OPT_VERDICT_ONLY);
    sg_error error;
    if (!save_counterexample(report, &error))
        cli_note(call, SG_MSG("judge.not-saved", SG_RAW(error.text[call->locale])));
    else if (wants_page && !save_page(report, &error))
        cli_note(call, SG_MSG("judge.no-page", SG_RAW(error.text[call->locale])));
}
