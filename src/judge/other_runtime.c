#include "judge/other_runtime.h"

#include "judge/search/plan.h"
#include "judge/search/sweep.h"

static bool run_cases(sg_subject *other, const sg_plan *plan, sg_search_result *result)
{
    sg_error ignored;
    sg_search search;
    bool ran =
        sg_open_search(&search, other, result, &ignored) && sg_run_plan(&search, plan, &ignored) &&
        (plan->suite.count == 0 || result->failure.verdict != SG_AC || sg_sweep(&search, &ignored));
    sg_close_search(&search);
    return ran && !sg_is_interrupted(other);
}

static sg_other_runtime judge_under(sg_subject *other, const sg_judgement *first)
{
    bool whole_suite = first->scope == SG_ON_SUITE;
    sg_plan plan = {0};
    sg_search_result result = {0};
    sg_error ignored;
    bool tried = sg_plan_add(&plan, SG_FROM_INPUT, "", &first->search.failure.input, &ignored) &&
                 (!whole_suite || sg_suite_open(&plan.suite, other->problem, &ignored)) &&
                 run_cases(other, &plan, &result);
    sg_other_runtime outcome = {tried ? other->language : NULL, result.failure.verdict, whole_suite,
                                result.usage.time_ms};
    sg_search_result_free(&result);
    sg_plan_free(&plan);
    return outcome;
}

sg_other_runtime sg_try_other_runtime(const sg_subject *subject, const sg_judgement *judgement)
{
    const sg_host *host = subject->host;
    sg_ending ending = judgement->search.failure.result.ending;
    sg_program *program = ending == SG_OVER_TIME || ending == SG_OVER_MEMORY
                              ? host->build_variant(host->user, subject->program, SG_OTHER_RUNTIME)
                              : NULL;
    sg_other_runtime outcome = {0};
    if (program && !host->describe(host->user, program)->compile_error) {
        sg_subject other = *subject;
        other.progress = (sg_progress){0};
        sg_set_program(&other, program);
        sg_show_progress(subject->progress, SG_MSG("progress.under", other.language->title));
        outcome = judge_under(&other, judgement);
    }
    host->free_program(host->user, program);
    return outcome;
}
