/* 15686: keep the chicken shops that leave the houses nearest to one. */
#ifndef SG_PROBLEMS_CHICKEN_DELIVERY_INPUT_H
#define SG_PROBLEMS_CHICKEN_DELIVERY_INPUT_H

#include "input/schema.h"
#include "kit/sites.h"

enum { MIN_SIDE = 2, MAX_SIDE = 50, MAX_HOUSES = 2 * MAX_SIDE, MAX_SHOPS = 13 };
enum { EMPTY, HOUSE, SHOP };

typedef struct {
    int side;
    int kept; /* how many shops stay open */
    uint8_t cells[MAX_SIDE * MAX_SIDE];
} puzzle;

static inline int find_all(const puzzle *in, int kind, int *cells)
{
    return sg_find_sites(in->cells, in->side * in->side, kind, cells);
}

#endif
