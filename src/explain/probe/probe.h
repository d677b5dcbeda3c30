/* The program's run on one input. */
#ifndef SG_EXPLAIN_PROBE_PROBE_H
#define SG_EXPLAIN_PROBE_PROBE_H

#include "explain/probe/traits.h"
#include "explain/program.h"

typedef struct {
    sg_buffer text; /* of bulky ones, only the first and the best keep theirs */
    sg_traits traits;
    sg_run_status status;
    uint64_t crash;
    sg_output_digest output;
    int64_t ms, memory_kb;
    bool failed;
    /* It ran out of time or memory on an input that could explain that, which proves no fault. */
    bool inconclusive;
} sg_probe;

static inline bool sg_ended_by_itself(sg_run_status status)
{
    return status == SG_RUN_ANSWERED || status == SG_RUN_CRASHED;
}

/* Whether it is evidence, and still has its text. */
static inline bool sg_can_reuse(const sg_probe *probe)
{
    return !probe->inconclusive && probe->text.size > 0;
}

static inline bool sg_fail_the_same_way(const sg_probe *a, const sg_probe *b)
{
    return a->failed && b->failed && a->status == b->status && a->crash == b->crash;
}

#endif
