/* Any fixed suite has holes, so a program that passes it also runs on random inputs of every size.
 * They come from one seed, and a program that is not slow gets the same ones every time. */
#ifndef SG_JUDGE_SEARCH_SWEEP_H
#define SG_JUDGE_SEARCH_SWEEP_H

#include "judge/search/search.h"

/* Adds to a result that has no failure yet. */
bool sg_sweep(sg_search *search, sg_error *error);

#endif
