/* 14500: the largest sum that one tetromino can cover on a sheet of numbers. */
#ifndef SG_PROBLEMS_TETROMINO_INPUT_H
#define SG_PROBLEMS_TETROMINO_INPUT_H

#include "input/schema.h"
#include "model/tuned.h"

enum { MIN_SIDE = 4, MAX_SIDE = 500, MAX_NUMBER = 1000 };

typedef struct {
    int rows, columns;
    int numbers[MAX_SIDE * MAX_SIDE]; /* in reading order */
} puzzle;

SG_DECLARE_TUNED(sg_tetromino_tuned);

#endif
