/* 12100: tiles slide and merge as in the game 2048, for at most five moves. */
#ifndef SG_PROBLEMS_SLIDE_2048_INPUT_H
#define SG_PROBLEMS_SLIDE_2048_INPUT_H

#include "input/schema.h"
#include "model/tuned.h"

#include <string.h>

enum { MAX_SIDE = 20, MOVES = 5, MOST_MISTAKEN_MOVES = MOVES + 1 };
/* A tile is kept as its rank: rank r has the value 2^r, so a merge adds one. */
enum { GAP = 0, MAX_GIVEN_RANK = 10, MAX_GIVEN_VALUE = 1 << MAX_GIVEN_RANK };
/* Opposite directions differ in the lowest bit. */
enum { UP, DOWN, LEFT, RIGHT, DIRECTIONS, NO_DIRECTION = DIRECTIONS };
enum { EVERY_DIRECTION = (1 << DIRECTIONS) - 1 };

/* A cell is MAX_SIDE * row + column, whatever the side. Cells beyond the side are gaps. */
typedef struct {
    int side;
    union {
        uint8_t ranks[MAX_SIDE * MAX_SIDE];
        uint8_t rows[MAX_SIDE][MAX_SIDE];
    };
} board;

/* Here the cells beyond the side are not set. */
typedef board puzzle;

static inline board board_of(const puzzle *in)
{
    board first = {.side = in->side};
    for (int row = 0; row < in->side; row++)
        memcpy(first.rows[row], in->rows[row], (size_t)in->side);
    return first;
}

static inline int value_of(int rank)
{
    return rank > GAP ? 1 << rank : 0;
}

static inline bool is_vertical(int direction)
{
    return direction == UP || direction == DOWN;
}

static inline int highest_rank(const board *now)
{
    int highest = GAP;
    for (int cell = 0; cell < MAX_SIDE * MAX_SIDE; cell++)
        highest = SG_MAX(highest, now->ranks[cell]);
    return highest;
}

SG_DECLARE_TUNED(sg_slide_2048_tuned);

#endif
