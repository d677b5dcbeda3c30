/* 23291: bowls are stacked in two ways and share their fish, until all hold nearly the same. */
#ifndef SG_PROBLEMS_FISHBOWLS_INPUT_H
#define SG_PROBLEMS_FISHBOWLS_INPUT_H

#include "input/schema.h"

enum { MIN_BOWLS = 4, MAX_BOWLS = 100, BOWL_STEP = 4, MAX_GAP = 10, MAX_FISH = 10000 };

typedef struct {
    int bowls, allowed_gap;
    int fish[MAX_BOWLS];
} puzzle;

#endif
