/* 23288: a die steers itself over a map, and scores the regions that it enters. */
#ifndef SG_PROBLEMS_ROLLING_DIE_2_INPUT_H
#define SG_PROBLEMS_ROLLING_DIE_2_INPUT_H

#include "input/schema.h"

enum { MIN_SIDE = 2, MAX_SIDE = 20, MAX_CELLS = MAX_SIDE * MAX_SIDE };
enum { MAX_MOVES = 1000, MAX_NUMBER = 9 };

typedef struct {
    int rows, columns, move_count;
    int map[MAX_CELLS];
} puzzle;

#endif
