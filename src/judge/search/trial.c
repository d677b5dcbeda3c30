#include "judge/search/trial.h"

#include "model/input.h"
#include "text/compare.h"

const char *sg_verdict_code(sg_verdict verdict)
{
    static const char codes[][4] = {
        [SG_AC] = "AC",   [SG_WA] = "WA", [SG_TLE] = "TLE", [SG_MLE] = "MLE",
        [SG_OLE] = "OLE", [SG_RE] = "RE", [SG_CE] = "CE",
    };
    return codes[verdict];
}

void sg_trial_free(sg_trial *trial)
{
    sg_buffer_free(&trial->input);
    sg_buffer_free(&trial->expected);
    sg_result_free(&trial->result);
}

void sg_swap_trials(sg_trial *a, sg_trial *b)
{
    sg_trial held = *a;
    *a = *b;
    *b = held;
}

static sg_verdict verdict_of(const sg_result *result, const sg_buffer *expected)
{
    switch (result->ending) {
    case SG_CANCELLED:
        return SG_AC;
    case SG_OVER_MEMORY:
        return SG_MLE;
    case SG_OVER_OUTPUT:
        return SG_OLE;
    case SG_OVER_TIME:
    case SG_STALLED:
        return SG_TLE;
    case SG_EXITED:
        return sg_compare_output(expected, &result->output) == SG_OTHER_TOKENS ? SG_WA : SG_AC;
    default:
        return SG_RE;
    }
}

bool sg_run_trial(const sg_subject *subject, sg_runner *runner, sg_start start, sg_trial *trial,
                  sg_error *error)
{
    if (!sg_check_buffer(&trial->input, error) ||
        !sg_solve_text(subject->problem, &trial->input, &trial->expected, error))
        return false;
    sg_allowance allowance = subject->allowance;
    allowance.output_bytes = sg_output_allowance(trial->expected.size);
    if (!sg_run_subject(subject, runner, &trial->input, allowance, start, &trial->result, error))
        return false;
    trial->verdict = verdict_of(&trial->result, &trial->expected);
    return true;
}
