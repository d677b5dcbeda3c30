#include "model.h"

SG_READ_GRID(heat_of, in->rows, in->columns, now->heat[cell])
SG_READ_NUMBER(round_of, frame->step)

static const sg_quantity quantities[] = {
    {"heat", heat_of, SG_AMOUNT, 0, 0},
    {"round", round_of, SG_INDEX, 0, 1 << PHASE_CHECK},
};
