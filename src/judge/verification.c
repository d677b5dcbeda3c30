#include "judge/verification.h"

#include "judge/search/sweep.h"

static bool plan_cases(const sg_verifier *verifier, sg_plan *plan, sg_error *error)
{
    const sg_plan *first = verifier->plan;
    bool planned = sg_plan_add(plan, SG_FROM_INPUT, "", &verifier->failure->input, error);
    for (size_t i = 0; planned && i < first->added_count; i++)
        planned = sg_plan_add(plan, SG_FROM_TESTS, "", &first->added[i].input, error);
    return planned && sg_suite_open(&plan->suite, verifier->subject->problem, error);
}

static sg_verification run_cases(const sg_verifier *verifier, sg_subject *mended,
                                 sg_search_result *result)
{
    sg_verdict former = verifier->failure->verdict;
    sg_error ignored;
    sg_plan plan = {0};
    sg_search search;
    bool ran = sg_open_search(&search, mended, result, &ignored);
    search.deadline_ms = verifier->deadline_ms;
    /* Only a fresh run shows that time or memory is no longer short. */
    search.trusts_warm = former != SG_TLE && former != SG_MLE;
    ran = ran && plan_cases(verifier, &plan, &ignored) && sg_run_plan(&search, &plan, &ignored) &&
          (result->failure.verdict != SG_AC || sg_sweep(&search, &ignored));
    bool is_whole = ran && !search.ran_out && !sg_is_interrupted(mended);
    sg_close_search(&search);
    sg_plan_free(&plan);
    if (result->failure.verdict != SG_AC)
        return SG_STILL_WRONG;
    return is_whole ? SG_MENDED : SG_UNVERIFIED;
}

sg_verification sg_verify_source(const sg_verifier *verifier, const char *source,
                                 sg_buffer *failing)
{
    sg_subject mended = *verifier->subject;
    const sg_host *host = mended.host;
    sg_build_request request = {.path = verifier->path,
                                .text = source,
                                .language = mended.language->id,
                                .like = mended.program};
    sg_error ignored;
    sg_program *program = host->build(host->user, &request, &ignored);
    sg_search_result result = {0};
    sg_verification outcome = program ? SG_STILL_WRONG : SG_UNVERIFIED;
    mended.program = program;
    mended.progress = (sg_progress){0};
    if (program && !host->describe(host->user, program)->compile_error)
        outcome = run_cases(verifier, &mended, &result);
    sg_buffer_clear(failing);
    sg_append(failing, result.failure.input.data, result.failure.input.size);
    sg_search_result_free(&result);
    host->free_program(host->user, program);
    return outcome;
}
