/* Runs a program on fresh inputs until one fails. For one seed it is the same one on any number of
 * cores. */
#ifndef SG_JUDGE_SEARCH_HUNT_H
#define SG_JUDGE_SEARCH_HUNT_H

#include "judge/search/search.h"

typedef struct {
    uint64_t seed;
    bool sized; /* otherwise the sizes are mixed */
    sg_size size;
    uint64_t cases; /* it ends after these, or these seconds, whichever comes first */
    double seconds;
} sg_hunt_terms;

/* An interruption only ends the hunt early. */
bool sg_hunt(sg_search *search, sg_hunt_terms terms, sg_error *error);

#endif
