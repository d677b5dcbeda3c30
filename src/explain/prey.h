/* The inputs of a hunt. Each depends only on the seed and its own number, so a hunt can be repeated
 * on any number of cores. */
#ifndef SG_EXPLAIN_PREY_H
#define SG_EXPLAIN_PREY_H

#include "explain/examiner.h"

typedef struct {
    const sangeo_problem *problem;
    uint64_t seed;
    bool sized; /* otherwise the sizes are mixed */
    sg_size size;
} sg_habitat;

/* One for each thread. */
typedef struct {
    sg_habitat habitat;
    sg_examiner examiner;
    int sightings[SG_MAX_SITUATIONS]; /* in a sample of small inputs */
    sg_buffer rival;
} sg_prey;

/* Close it even if this fails. */
bool sg_prey_open(sg_prey *prey, sg_habitat habitat, sg_error *error);
void sg_prey_close(sg_prey *prey);
/* Replaces `text` with a valid input. */
bool sg_draw_prey(sg_prey *prey, uint64_t number, sg_buffer *text, sg_error *error);

#endif
