#include "explain/probe/pace.h"

enum {
    SIMILAR_WEIGHT = 4, /* runs up to this many times heavier still count as alike */
    /* A run hangs once it has taken this many times its start, and this many times its work. */
    START_FACTOR = 3,
    WORK_FACTOR = 10,
    /* A run nears a limit if its work takes one part in so many of what the start leaves. */
    TIME_PARTS = 5,
    MEMORY_PARTS = 2
};

/* What a run that was timed at 0 ms may have taken. */
static const double UNSEEN_MS = 0.1;

double sg_fastest_ms(sg_history history)
{
    int64_t fastest = INT64_MAX;
    for (size_t i = 0; i < history.count; i++)
        if (sg_ended_by_itself(history.probes[i].status))
            fastest = SG_MIN(fastest, history.probes[i].ms);
    return fastest == INT64_MAX ? 0 : (double)fastest;
}

double sg_expected_ms(sg_history history, double weight)
{
    double fastest = sg_fastest_ms(history);
    double heaviest = 0;
    double total_weight = 0;
    double total_ms = 0;
    for (size_t i = 0; i < history.count; i++) {
        const sg_probe *probe = &history.probes[i];
        if (sg_ended_by_itself(probe->status) &&
            probe->traits.right.weight <= weight * SIMILAR_WEIGHT)
            heaviest = SG_MAX(heaviest, probe->traits.right.weight);
    }
    /* The mean of the nearest runs, since one run's time is mostly noise. */
    for (size_t i = 0; i < history.count; i++) {
        const sg_probe *probe = &history.probes[i];
        double own = probe->traits.right.weight;
        if (sg_ended_by_itself(probe->status) && own <= heaviest &&
            own * SIMILAR_WEIGHT * SIMILAR_WEIGHT >= heaviest) {
            total_weight += own;
            total_ms += (double)probe->ms - fastest + UNSEEN_MS;
        }
    }
    return heaviest > 0 ? fastest + total_ms * weight / total_weight : fastest;
}

double sg_hang_limit_ms(sg_history history, double weight)
{
    double start = sg_fastest_ms(history);
    double work = sg_expected_ms(history, weight) - start;
    return (double)history.program->least_limit_ms + START_FACTOR * start + WORK_FACTOR * work;
}

static int64_t least_memory_kb(sg_history history)
{
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < history.count; i++)
        least = SG_MIN(least, history.probes[i].memory_kb);
    return least;
}

bool sg_nears_limit(sg_history history, const sg_probe *probe, sg_run_status exhausted)
{
    const sg_program_under_test *program = history.program;
    if (exhausted == SG_RUN_TIMED_OUT) {
        int64_t start = (int64_t)sg_fastest_ms(history);
        return (probe->ms - start) * TIME_PARTS > program->limit_ms - start;
    }
    /* Without figures for memory, nothing shows that it was far from the limit. */
    int64_t start = least_memory_kb(history);
    return (probe->memory_kb - start) * MEMORY_PARTS >= program->memory_limit_kb - start;
}
