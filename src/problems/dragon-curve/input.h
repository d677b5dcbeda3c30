/* 15685: draw dragon curves, and count the squares whose corners they hold. */
#ifndef SG_PROBLEMS_DRAGON_CURVE_INPUT_H
#define SG_PROBLEMS_DRAGON_CURVE_INPUT_H

#include "input/schema.h"

enum { MAX_CURVES = 20, LAST = 100, DIRECTIONS = 4, MAX_GENERATION = 10 };

typedef struct {
    int x, y;
} point;

typedef struct {
    point start;
    int direction, generation;
} curve;

typedef struct {
    int curve_count;
    curve curves[MAX_CURVES];
} puzzle;

typedef struct {
    point least, most;
} box;

static inline point step_from(point at, int direction)
{
    static const point steps[DIRECTIONS] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    return (point){at.x + steps[direction].x, at.y + steps[direction].y};
}

static inline box box_with(box all, point at)
{
    return (box){{SG_MIN(all.least.x, at.x), SG_MIN(all.least.y, at.y)},
                 {SG_MAX(all.most.x, at.x), SG_MAX(all.most.y, at.y)}};
}

static inline bool holds(box all, point at)
{
    return at.x >= all.least.x && at.x <= all.most.x && at.y >= all.least.y && at.y <= all.most.y;
}

/* After step i, counted from 1, a curve turns right if the bit above i's lowest 1 is set. */
static inline box box_of(curve dragon)
{
    point at = dragon.start;
    box all = {at, at};
    for (int i = 1, direction = dragon.direction; i <= 1 << dragon.generation; i++) {
        at = step_from(at, direction);
        all = box_with(all, at);
        direction = (direction + (i & 2 * (i & -i) ? 3 : 1)) % DIRECTIONS;
    }
    return all;
}

#endif
