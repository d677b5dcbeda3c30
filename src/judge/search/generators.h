/* A generator of random inputs for each of a search's workers. */
#ifndef SG_JUDGE_SEARCH_GENERATORS_H
#define SG_JUDGE_SEARCH_GENERATORS_H

#include "explain/hunt_inputs.h"

typedef struct {
    sg_hunt_inputs *items;
    size_t count;
} sg_generators;

/* Close them even if this fails. */
bool sg_open_generators(sg_generators *generators, size_t count, sg_hunt_options options,
                        sg_error *error);
void sg_close_generators(sg_generators *generators);

#endif
