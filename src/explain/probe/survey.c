#include "explain/probe/survey.h"

#include "explain/probe/sample.h"

enum {
    TINY_INPUTS = 18,
    /* With this many failures, and as many inputs above the tiny ones, the survey has done its job.
     */
    ENOUGH_RUNS = 6,
    REPEATS = 3 /* of the best input, and of as many others */
};

static const sg_probe_stage surveying = {
    "explain.surveying", SG_SURVEY_STREAM, 2 * TINY_INPUTS, 1000000, 20, 15, false};
static const sg_probe_stage repeating = {
    "explain.surveying", SG_NO_STREAM, 2 * REPEATS, 1, 15, 0, false};

void sg_survey(sg_probe_log *log)
{
    sg_sample sample = {0};
    size_t failures = 0;
    sg_begin_stage(log, surveying);
    for (size_t i = 0; i < 2 * surveying.runs && sg_stage_goes_on(log); i++) {
        if (failures >= ENOUGH_RUNS && i >= TINY_INPUTS + ENOUGH_RUNS)
            break;
        if (!sg_random_sample(log, i < TINY_INPUTS ? SG_TINY : SG_SMALL, &sample))
            continue;
        const sg_probe *probe = sg_try_sample(log, &sample);
        failures += probe && sg_fails_alike(log, probe);
    }
    sg_buffer_free(&sample.text);
    sg_review_first_probe(log);
}

bool sg_is_steady(sg_probe_log *log)
{
    sg_begin_stage(log, repeating);
    for (size_t i = 0; i < REPEATS && !log->unsteady; i++) {
        if (i == 0 || !log->best->traits.bulky)
            sg_repeat_probe(log, log->best);
        if (i + 1 < log->probe_count)
            sg_repeat_probe(log, &log->probes[log->probe_count - 1 - i]);
    }
    return !log->unsteady;
}
