/* 16236: a small shark eats the nearest fish that it can, and grows. */
#ifndef SG_PROBLEMS_BABY_SHARK_INPUT_H
#define SG_PROBLEMS_BABY_SHARK_INPUT_H

#include "input/schema.h"
#include "kit/grid.h"
#include "model/tuned.h"

#include <string.h>

enum { MIN_SIDE = 2, MAX_SIDE = 20, MAX_CELLS = MAX_SIDE * MAX_SIDE };
enum { EMPTY = 0, LARGEST_FISH = 6, SHARK = 9, FIRST_SIZE = 2 };

/* A cell is side * row + column. */
typedef struct {
    int side;
    uint8_t cells[MAX_CELLS]; /* a fish's size, EMPTY or SHARK */
} puzzle;

/* The first among so many cells, or SG_NO_CELL. */
static inline int find_shark(const puzzle *in, int cell_count)
{
    const uint8_t *shark = memchr(in->cells, SHARK, (size_t)cell_count);
    return shark ? (int)(shark - in->cells) : SG_NO_CELL;
}

static inline int shark_of(const puzzle *in)
{
    return find_shark(in, in->side * in->side);
}

SG_DECLARE_TUNED(sg_baby_shark_tuned);

#endif
