/* 21609: remove the largest group of blocks, let the rest fall, and turn the grid. */
#ifndef SG_PROBLEMS_SHARK_MIDDLE_SCHOOL_INPUT_H
#define SG_PROBLEMS_SHARK_MIDDLE_SCHOOL_INPUT_H

#include "input/schema.h"

enum { MAX_SIDE = 20, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_COLOURS = 5 };
enum { EMPTY = -2, BLACK = -1, RAINBOW = 0 };

typedef struct {
    int side, colours;
    int blocks[MAX_CELLS];
} puzzle;

#endif
