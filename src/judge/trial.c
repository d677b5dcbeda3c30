#include "judge/trial.h"

#include "text/compare.h"

#include <signal.h>
#include <unistd.h>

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

bool sg_run_trial(sg_runner *runner, sg_allowance allowance, sg_start start, sg_trial *trial,
                  sg_error *error)
{
    allowance.output_bytes = sg_output_allowance(trial->expected.size);
    if (!sg_check_buffer(&trial->input, error) || !sg_check_buffer(&trial->expected, error) ||
        !sg_runner_run(runner, &trial->input, allowance, start, &trial->result, error))
        return false;
    trial->verdict = verdict_of(&trial->result, &trial->expected);
    return true;
}

/* Runs that share a core or a cache slow each other down, and a program that is stopped at the
 * limit does not show how narrowly it missed. SIGKILL is how a system sheds memory. */
bool sg_may_be_crowded_out(const sg_result *result)
{
    return result->ending == SG_OVER_TIME ||
           (result->ending == SG_SIGNALLED && result->signal == SIGKILL);
}

/* No more than the machine's memory could hold if every run went to its limit. */
size_t sg_count_workers(const sg_subject *subject, size_t cases)
{
    int64_t count = (int64_t)SG_MIN((size_t)subject->jobs, cases);
    int64_t memory_kb = (int64_t)sysconf(_SC_PHYS_PAGES) * (sysconf(_SC_PAGESIZE) / 1024);
    if (memory_kb > 0)
        count = SG_MIN(count, memory_kb / subject->allowance.memory_kb);
    return (size_t)SG_MAX(count, 1);
}
