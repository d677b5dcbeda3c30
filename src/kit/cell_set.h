/* Sets of cells of a grid of at most 64, a bit for each by its index. The operators of C give their
 * unions, intersections and differences. */
#ifndef SG_KIT_CELL_SET_H
#define SG_KIT_CELL_SET_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t sg_cell_set;

static inline sg_cell_set sg_set_of(int cell)
{
    return (sg_cell_set)1 << cell;
}

static inline bool sg_set_has(sg_cell_set set, int cell)
{
    return set >> cell & 1;
}

/* The cells whose values are from `least` to `most`. */
static inline sg_cell_set sg_set_where(const int *values, int count, int least, int most)
{
    sg_cell_set set = 0;
    for (int cell = 0; cell < count; cell++)
        set |= (sg_cell_set)(values[cell] >= least && values[cell] <= most) << cell;
    return set;
}

/* The set of only its first cell in reading order; empty if it is. */
static inline sg_cell_set sg_set_first(sg_cell_set set)
{
    return set & (~set + 1);
}

/* Adds up the bits in pairs, then in fours, then in bytes. */
static inline int sg_set_size(sg_cell_set set)
{
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
}

#endif
