/* 20061: each block slides into two boards, where full lines score and tall piles are cut down. */
#ifndef SG_PROBLEMS_MONOMINODOMINO_INPUT_H
#define SG_PROBLEMS_MONOMINODOMINO_INPUT_H

#include "input/schema.h"

enum { MAX_BLOCKS = 10000, WIDTH = 4 };
enum { SINGLE = 1, ACROSS = 2, UPRIGHT = 3 };

typedef struct {
    int type;
    int row, column; /* of its top left tile on the red board */
} block;

typedef struct {
    int block_count;
    block blocks[MAX_BLOCKS];
} puzzle;

static inline int last_row_for(int type)
{
    return WIDTH - 1 - (type == UPRIGHT);
}

static inline int last_column_for(int type)
{
    return WIDTH - 1 - (type == ACROSS);
}

#endif
