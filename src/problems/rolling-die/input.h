/* 14499: a die rolls over a map, and trades numbers with the cells that it lands on. */
#ifndef SG_PROBLEMS_ROLLING_DIE_INPUT_H
#define SG_PROBLEMS_ROLLING_DIE_INPUT_H

#include "input/schema.h"
#include "kit/grid.h"
#include "model/tuned.h"

enum { MAX_SIDE = 20, MAX_COMMANDS = 1000, MAX_DIGIT = 9 };
enum { EAST = 1, WEST, NORTH, SOUTH, WAY_LIMIT }; /* as commands number them */

typedef struct {
    int rows, columns;
    sg_cell start;
    int command_count;
    int map[MAX_SIDE][MAX_SIDE];
    int commands[MAX_COMMANDS];
} puzzle;

static inline sg_heading heading_of(int way)
{
    static const sg_heading headings[WAY_LIMIT] = {
        [EAST] = SG_RIGHT, [WEST] = SG_LEFT, [NORTH] = SG_UP, [SOUTH] = SG_DOWN};
    return headings[way];
}

static inline sg_cell step_from(sg_cell from, int way)
{
    return sg_ahead(from, heading_of(way), 1);
}

static inline bool on_map(const puzzle *in, sg_cell at)
{
    return sg_inside((sg_grid){in->rows, in->columns}, at);
}

static inline int opposite(int way)
{
    return way % 2 ? way + 1 : way - 1;
}

SG_DECLARE_TUNED(sg_rolling_die_tuned);

#endif
