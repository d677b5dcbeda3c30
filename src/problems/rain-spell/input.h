/* 21610: clouds drift over a grid of baskets, rain, and form again from the water. */
#ifndef SG_PROBLEMS_RAIN_SPELL_INPUT_H
#define SG_PROBLEMS_RAIN_SPELL_INPUT_H

#include "input/schema.h"
#include "kit/grid.h"
#include "model/tuned.h"

enum { MIN_SIDE = 2, MAX_SIDE = 50, MAX_MOVES = 100, MAX_WATER = 100, MAX_DISTANCE = 50 };
enum { DIRECTIONS = 8, NEIGHBOURS = 4 };

typedef struct {
    int direction, distance;
} move;

typedef struct {
    int side, move_count;
    int water[MAX_SIDE][MAX_SIDE];
    move moves[MAX_MOVES];
} puzzle;

/* Directions count from 1, which is left, clockwise. */
static inline sg_heading heading_of(int direction)
{
    return sg_turned(SG_LEFT, direction - 1);
}

SG_DECLARE_TUNED(sg_rain_spell_tuned);

#endif
