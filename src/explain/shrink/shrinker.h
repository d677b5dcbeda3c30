/* Makes a failing input smaller. The passes propose inputs, and sg_offer keeps the good ones. */
#ifndef SG_EXPLAIN_SHRINK_SHRINKER_H
#define SG_EXPLAIN_SHRINK_SHRINKER_H

#include "explain/probe/sample.h"

typedef struct {
    sg_probe_log *log;
    /* If set, its model is asked in place of the program, thousands of times more cheaply. */
    const sg_explanation *mistakes;
    sg_sample best;
    sg_sample proposal;
} sg_shrinker;

/* Starts from a probe that fails alike. */
void sg_shrinker_open(sg_shrinker *shrinker, sg_probe_log *log, const sg_probe *start,
                      const sg_explanation *mistakes);
void sg_shrinker_close(sg_shrinker *shrinker);

/* Evaluates the proposal's text: true if it is valid and smaller than the best. */
bool sg_would_improve(sg_shrinker *shrinker);
/* For a proposal that would improve, and is the evaluator's input: takes it if it fails alike. */
bool sg_test_proposal(sg_shrinker *shrinker);
/* Both of these. */
bool sg_offer(sg_shrinker *shrinker);

/* The passes, which end with the log's stage. Each says whether it made the best smaller. */

/* Removes items along each axis. */
bool sg_shrink_lengths(sg_shrinker *shrinker);
/* Lowers the numbers. */
bool sg_shrink_values(sg_shrinker *shrinker);
/* Looks for a smaller failure that need not lie under the best, and stops at the first. */
bool sg_search_smaller(sg_shrinker *shrinker);
/* Tries thousands of small inputs just as they are generated, which only a stand-in can afford. */
bool sg_sweep_small_inputs(sg_shrinker *shrinker);

#endif
