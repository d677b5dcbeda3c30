/* 20058: storms turn the blocks of an ice field, and melt its exposed cells. */
#ifndef SG_PROBLEMS_SHARK_FIRESTORM_INPUT_H
#define SG_PROBLEMS_SHARK_FIRESTORM_INPUT_H

#include "input/schema.h"
#include "model/tuned.h"

#include <string.h>

enum { MIN_ORDER = 2, MAX_ORDER = 6, MAX_SIDE = 1 << MAX_ORDER, MAX_CELLS = MAX_SIDE * MAX_SIDE };
enum { MAX_STORMS = 1000, MAX_ICE = 100, SAFE_NEIGHBOURS = 3 };

typedef struct {
    int order, storm_count; /* the side is 2 to the power of the order */
    int ice[MAX_SIDE][MAX_SIDE];
    int levels[MAX_STORMS];
} puzzle;

/* The guarantee is about the end of the run, so reading an input takes a quick run of its own. */

/* Has an empty border, so that every cell has four neighbours. */
typedef struct {
    uint8_t ice[MAX_SIDE + 2][MAX_SIDE + 2];
} bordered_field;

static inline int icy_around(const bordered_field *field, int row, int column)
{
    return (field->ice[row - 1][column] > 0) + (field->ice[row + 1][column] > 0) +
           (field->ice[row][column - 1] > 0) + (field->ice[row][column + 1] > 0);
}

static inline void run_storms(const puzzle *in, bordered_field *field)
{
    int side = 1 << in->order;
    bordered_field turned = {{{0}}};
    *field = turned;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            field->ice[row + 1][column + 1] = (uint8_t)in->ice[row][column];
    for (int storm = 0; storm < in->storm_count; storm++) {
        int within = (1 << in->levels[storm]) - 1; /* the bits that place a cell in its block */
        for (int row = 0; row < side; row++)
            for (int column = 0; column < side; column++)
                turned.ice[(row & ~within) + (column & within) + 1]
                          [(column & ~within) + (~row & within) + 1] =
                    field->ice[row + 1][column + 1];
        /* Whole rows, whatever the side, since compilers then use vector instructions. */
        for (int row = 1; row <= side; row++) {
            uint8_t melted[MAX_SIDE];
            for (int i = 0; i < MAX_SIDE; i++) {
                uint8_t ice = turned.ice[row][i + 1];
                melted[i] = (uint8_t)(ice - ((ice > 0) & ((uint8_t)icy_around(&turned, row, i + 1) <
                                                          SAFE_NEIGHBOURS)));
            }
            memcpy(&field->ice[row][1], melted, sizeof melted);
        }
    }
}

SG_DECLARE_TUNED(sg_shark_firestorm_tuned);

#endif
