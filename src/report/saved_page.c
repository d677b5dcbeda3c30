#include "report/saved_page.h"

#include "model/input.h"
#include "report/page/page.h"
#include "report/text/reasons.h"

#include <stdlib.h>

static const sg_situation *suspected_situation(const sg_judgement *judgement)
{
    const sg_diagnosis *diagnosis = &judgement->findings.diagnosis;
    if (diagnosis->separation_count == 0)
        return NULL;
    return &judgement->problem->model->situations[diagnosis->separations[0].situation];
}

static bool make_page(sg_report *report, const void *input, sg_buffer *html, sg_error *error)
{
    const sg_judgement *judgement = report->judgement;
    const sg_trial *failure = &judgement->search.failure;
    sg_rules rules;
    sg_explanation_rules(report->judgement, 0, &rules);
    sg_buffer reasons = {0};
    sg_append_reasons(&reasons, report);
    sg_wrong_answer wrong = {.source = report->name,
                             .expected = &failure->expected,
                             .actual = &failure->result.output,
                             .diagnosis = reasons.data};
    sg_page page = {.replay = {.problem = judgement->problem,
                               .input = input,
                               .mistaken = &rules,
                               .locale = report->locale},
                    .wrong_answer = &wrong,
                    .suspect = suspected_situation(judgement),
                    .self = report->invocation.self,
                    .input_path = judgement->saved_as.data};
    bool made = sg_check_buffer(&reasons, error) &&
                sg_write_page(&page, html, &report->opening_step, error) &&
                sg_check_buffer(html, error);
    sg_buffer_free(&reasons);
    return made;
}

bool sg_save_page(sg_report *report, const sg_store *store, sg_error *error)
{
    const sg_judgement *judgement = report->judgement;
    if (sg_verdict_of(judgement) != SG_WA || judgement->depth == SG_VERDICT_ONLY ||
        judgement->saved_as.size == 0)
        return true;
    sg_buffer html = {0};
    void *input = sg_new_input(judgement->problem, error);
    bool saved =
        input &&
        sg_parse_input(judgement->problem, &judgement->search.failure.input, input, error) &&
        make_page(report, input, &html, error) &&
        store->save_page(store->user, judgement->saved_as.data, &html, &report->page_name, error) &&
        sg_check_buffer(&report->page_name, error);
    sg_buffer_free(&html);
    free(input);
    return saved;
}
