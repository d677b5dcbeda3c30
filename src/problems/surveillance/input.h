/* 15683: turn an office's cameras so that the fewest cells are unwatched. */
#ifndef SG_PROBLEMS_SURVEILLANCE_INPUT_H
#define SG_PROBLEMS_SURVEILLANCE_INPUT_H

#include "input/schema.h"

enum { MAX_SIDE = 8, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_CAMERAS = 8 };
enum { EMPTY = 0, FIRST_TYPE = 1, LAST_TYPE = 5, WALL = 6 };

typedef struct {
    int rows, columns;
    int cells[MAX_CELLS]; /* in reading order */
} puzzle;

static inline bool is_camera(int content)
{
    return content >= FIRST_TYPE && content <= LAST_TYPE;
}

#endif
