/* 23290: fish swim and are copied, while a shark eats along its best route of three steps.
 * Cells are numbered row by row from 0, and headings from 0 for the input's 1. */
#ifndef SG_PROBLEMS_SHARK_DUPLICATION_INPUT_H
#define SG_PROBLEMS_SHARK_DUPLICATION_INPUT_H

#include "input/schema.h"
#include "kit/grid.h"
#include "model/tuned.h"

enum { SIDE = 4, CELLS = SIDE * SIDE, OUTSIDE = SG_NO_CELL };
enum { MAX_FISH = 10, MAX_ROUNDS = 100, MAX_POPULATION = 1000000 };
enum { LEFT, UP_LEFT, UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, HEADINGS };
enum { ROUTE_STEPS = 3, SHARK_HEADINGS = 4, ROUTES = 64 };

static inline sg_heading arrow_of(int heading)
{
    return sg_turned(SG_LEFT, heading);
}

static inline int index_of(sg_cell cell)
{
    return sg_index_of(sg_square(SIDE), cell);
}

/* The next cell that way, or OUTSIDE. */
static inline int ahead(int cell, int heading)
{
    return sg_neighbour(sg_square(SIDE), cell, arrow_of(heading));
}

typedef struct {
    sg_cell at;
    int heading;
} first_fish;

typedef struct {
    int fish_count, rounds;
    first_fish fish[MAX_FISH];
    sg_cell shark;
} puzzle;

typedef struct {
    int round, population;
} census;

/* The population after the last round, or after the first that takes it past `limit`, which is at
 * most MAX_POPULATION. */
typedef census census_taker(const puzzle *in, int limit);
census_taker sg_shark_duplication_census_portable, sg_shark_duplication_census_avx2;

SG_DECLARE_TUNED(sg_shark_duplication_tuned);

#endif
