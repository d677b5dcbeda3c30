#include "model.h"

SG_READ_GRID(water_of, now->side, now->side, now->baskets[cell].water)
SG_READ_GRID(clouds_of, now->side, now->side, now->baskets[cell].cloud)
SG_READ_GRID(rained_of, now->side, now->side, now->baskets[cell].rained)

static const sg_quantity quantities[] = {
    {"water", water_of, SG_AMOUNT, 0, 0},
    {"clouds", clouds_of, SG_FLAG, 0, 1 << PHASE_START | 1 << PHASE_DRIFT | 1 << PHASE_FORM},
    {"rained", rained_of, SG_FLAG, 0, 1 << PHASE_RAIN | 1 << PHASE_COPY},
};
