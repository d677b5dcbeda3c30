/* 17142: activate the viruses that fill a laboratory soonest. */
#ifndef SG_PROBLEMS_LABORATORY_3_INPUT_H
#define SG_PROBLEMS_LABORATORY_3_INPUT_H

#include "input/schema.h"
#include "kit/sites.h"

enum { MIN_SIDE = 4, MAX_SIDE = 50, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_VIRUSES = 10 };
enum { EMPTY, WALL, VIRUS };

typedef struct {
    int side;
    int active; /* how many viruses are chosen */
    uint8_t cells[MAX_CELLS];
} puzzle;

static inline int find_all(const puzzle *in, int kind, int *cells)
{
    return sg_find_sites(in->cells, in->side * in->side, kind, cells);
}

#endif
