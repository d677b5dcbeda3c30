/* 20055: robots ride and walk along a belt, and wear its cells out.
 * Positions count from 0 here, and from 1 for users. */
#ifndef SG_PROBLEMS_CONVEYOR_ROBOTS_INPUT_H
#define SG_PROBLEMS_CONVEYOR_ROBOTS_INPUT_H

#include "input/schema.h"
#include "model/tuned.h"

enum { MIN_N = 2, MAX_N = 100, MAX_CELLS = 2 * MAX_N, MAX_DURABILITY = 1000 };

typedef struct {
    int n, k;
    int durability[MAX_CELLS]; /* by position */
} puzzle;

SG_DECLARE_TUNED(sg_conveyor_robots_tuned);

#endif
