/* The inputs of a hunt. Each depends only on the seed and its own number, so a hunt can be repeated
 * on any number of cores. */
#ifndef SG_EXPLAIN_HUNT_INPUTS_H
#define SG_EXPLAIN_HUNT_INPUTS_H

#include "explain/probe/evaluator.h"

typedef struct {
    const sangeo_problem *problem;
    uint64_t seed;
    bool sized; /* otherwise the sizes are mixed */
    sg_size size;
} sg_hunt_options;

/* One for each thread. */
typedef struct {
    sg_hunt_options options;
    sg_evaluator evaluator;
    int frequencies[SG_MAX_SITUATIONS]; /* in a sample of small inputs */
    sg_buffer other;
} sg_hunt_inputs;

/* Close it even if this fails. */
bool sg_hunt_inputs_open(sg_hunt_inputs *inputs, sg_hunt_options options, sg_error *error);
void sg_hunt_inputs_close(sg_hunt_inputs *inputs);
/* Replaces `text` with a valid input. */
bool sg_hunt_input(sg_hunt_inputs *inputs, uint64_t number, sg_buffer *text, sg_error *error);

#endif
