#include "model.h"

SG_READ_GRID(tiles_of, now->now.side, now->now.side,
             value_of(now->now.ranks[row * MAX_SIDE + column]))

static const sg_quantity quantities[] = {
    {"tiles", tiles_of, SG_AMOUNT, SG_SYMMETRIC, 0},
};
