/* What the program should need for an input, judging by the runs that it finished. */
#ifndef SG_EXPLAIN_PROBE_PACE_H
#define SG_EXPLAIN_PROBE_PACE_H

#include "explain/probe/probe.h"

typedef struct {
    const sg_program_under_test *program;
    const sg_probe *probes;
    size_t count;
} sg_history;

/* The time of the quickest run, which is mostly the start. 0 before any has finished. */
double sg_fastest_ms(sg_history history);
/* Errs on the long side. 0 before any run has finished. */
double sg_expected_ms(sg_history history, double weight);
/* A program that takes longer than this is not slow: it hangs. */
double sg_hang_limit_ms(sg_history history, double weight);
/* Whether a run that finished took so much of the time or memory that a larger input could use it
 * up with no fault but the program's cost. `exhausted` is the status that says which. */
bool sg_nears_limit(sg_history history, const sg_probe *probe, sg_run_status exhausted);

#endif
