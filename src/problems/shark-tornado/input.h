/* 20057: a tornado spirals out from the centre, and scatters sand off the grid. */
#ifndef SG_PROBLEMS_SHARK_TORNADO_INPUT_H
#define SG_PROBLEMS_SHARK_TORNADO_INPUT_H

#include "input/schema.h"
#include "model/tuned.h"

enum { MIN_SIDE = 3, MAX_SIDE = 499, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_SAND = 1000 };

/* A cell is side * row + column. */
typedef struct {
    int side;
    int sand[MAX_CELLS];
} puzzle;

static inline int centre_of(const puzzle *in)
{
    return in->side * in->side / 2;
}

SG_DECLARE_TUNED(sg_shark_tornado_tuned);

#endif
