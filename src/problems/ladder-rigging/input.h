/* 15684: add the fewest rungs to a ladder so that every walker ends on the line where it began. */
#ifndef SG_PROBLEMS_LADDER_RIGGING_INPUT_H
#define SG_PROBLEMS_LADDER_RIGGING_INPUT_H

#include "input/schema.h"

enum { MIN_LINES = 2, MAX_LINES = 10, MAX_ROWS = 30, MAX_ADDED = 3 };
enum { MAX_RUNGS = MAX_LINES / 2 * MAX_ROWS }; /* more would touch */

/* Both count from 0. Gap g lies between lines g and g + 1. */
typedef struct {
    int row, gap;
} place;

typedef struct {
    int lines, rung_count, rows;
    place rungs[MAX_RUNGS];
} puzzle;

#endif
