#include "explain/probe/pace.h"

enum {
    SIMILAR_WEIGHT = 4, /* runs up to this many times heavier still count as alike */
    HANG_FACTOR = 10
};

/* What a run that was timed at 0 ms may have taken. */
static const double UNSEEN_MS = 0.1;

double sg_fastest_ms(const sg_probe_log *log)
{
    int64_t fastest = INT64_MAX;
    for (size_t i = 0; i < log->probe_count; i++)
        if (sg_ended_by_itself(log->probes[i].status))
            fastest = SG_MIN(fastest, log->probes[i].ms);
    return fastest == INT64_MAX ? 0 : (double)fastest;
}

double sg_expected_ms(const sg_probe_log *log, double weight)
{
    double fastest = sg_fastest_ms(log);
    double heaviest = 0;
    double total_weight = 0;
    double total_ms = 0;
    for (size_t i = 0; i < log->probe_count; i++) {
        const sg_probe *probe = &log->probes[i];
        if (sg_ended_by_itself(probe->status) &&
            probe->traits.right.weight <= weight * SIMILAR_WEIGHT)
            heaviest = SG_MAX(heaviest, probe->traits.right.weight);
    }
    /* The mean of the nearest runs, since one run's time is mostly noise. */
    for (size_t i = 0; i < log->probe_count; i++) {
        const sg_probe *probe = &log->probes[i];
        double own = probe->traits.right.weight;
        if (sg_ended_by_itself(probe->status) && own <= heaviest &&
            own * SIMILAR_WEIGHT * SIMILAR_WEIGHT >= heaviest) {
            total_weight += own;
            total_ms += (double)probe->ms - fastest + UNSEEN_MS;
        }
    }
    return heaviest > 0 ? fastest + total_ms * weight / total_weight : fastest;
}

double sg_hang_limit_ms(const sg_probe_log *log, double weight)
{
    return (double)log->program->least_limit_ms + HANG_FACTOR * sg_expected_ms(log, weight);
}
