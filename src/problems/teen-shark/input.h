/* 19236: sixteen fish swim in a 4×4 sea, and a shark chooses which of them to eat. */
#ifndef SG_PROBLEMS_TEEN_SHARK_INPUT_H
#define SG_PROBLEMS_TEEN_SHARK_INPUT_H

#include "input/schema.h"
#include "kit/grid.h"
#include "model/tuned.h"

enum { SIDE = 4, CELLS = SIDE * SIDE, NOWHERE = CELLS }; /* cells count from 0, in reading order */
enum { NO_FISH = 0, FISH = CELLS, FULL_SCORE = FISH * (FISH + 1) / 2 }; /* fish count from 1 */
enum { HEADINGS = 8, MAX_PREY = SIDE - 1 };

/* By cell, as the input gives them: both count from 1. */
typedef struct {
    int numbers[CELLS];
    int headings[CELLS];
} puzzle;

SG_DECLARE_TUNED(sg_teen_shark_tuned);

#endif
