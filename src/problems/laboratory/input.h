/* 14502: three new walls keep as many cells as they can from the viruses. */
#ifndef SG_PROBLEMS_LABORATORY_INPUT_H
#define SG_PROBLEMS_LABORATORY_INPUT_H

#include "input/schema.h"

enum { MIN_SIDE = 3, MAX_SIDE = 8, MAX_CELLS = MAX_SIDE * MAX_SIDE };
enum { MIN_VIRUSES = 2, MAX_VIRUSES = 10, NEW_WALLS = 3 };
enum { EMPTY, WALL, VIRUS };

typedef struct {
    int rows, columns;
    int cells[MAX_CELLS]; /* in reading order */
} puzzle;

#endif
