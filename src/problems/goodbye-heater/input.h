/* 23289: heaters blow round walls, until the checked cells of a room are warm enough. */
#ifndef SG_PROBLEMS_GOODBYE_HEATER_INPUT_H
#define SG_PROBLEMS_GOODBYE_HEATER_INPUT_H

#include "input/schema.h"
#include "kit/grid.h"
#include "kit/sites.h"

enum { MIN_SIDE = 2, MAX_SIDE = 20, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_TARGET = 1000 };
enum { NOTHING, FACING_RIGHT, FACING_LEFT, FACING_UP, FACING_DOWN, CHECKED };

typedef struct {
    sg_cell cell;
    int on_right; /* of the cell, or else above it */
} wall;

typedef struct {
    int rows, columns, target;
    uint8_t cells[MAX_CELLS];
    int wall_count;
    wall walls[MAX_CELLS];
} puzzle;

static inline sg_grid grid_of(const puzzle *in)
{
    return (sg_grid){in->rows, in->columns};
}

/* SG_NO_HEADING if the cell has no heater. */
static inline sg_heading heater_at(const puzzle *in, int cell)
{
    static const sg_heading headings[CHECKED + 1] = {SG_NO_HEADING, SG_RIGHT, SG_LEFT, SG_UP,
                                                     SG_DOWN};
    return headings[in->cells[cell]];
}

static inline sg_heading side_of(wall it)
{
    return it.on_right ? SG_RIGHT : SG_UP;
}

#endif
