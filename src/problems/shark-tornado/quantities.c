#include "model.h"

SG_READ_GRID(sand_of, in->side, in->side, now->sand[cell])
SG_READ_POSITION(tornado_of, now->at.row + 1, now->at.column + 1)
SG_READ_NUMBER(lost_of, now->lost)
SG_READ_NUMBER(scattered_of, now->scattered)
SG_READ_NUMBER(alpha_share_of, now->shares[ALPHA])

static const sg_quantity quantities[] = {
    {"sand", sand_of, SG_AMOUNT, 0, 0},
    {"tornado", tornado_of, SG_INDEX, SG_POSITION, 0},
    {"lost", lost_of, SG_AMOUNT, 0, 0},
    {"scattered", scattered_of, SG_AMOUNT, 0, 1 << PHASE_SCATTER},
    {"alpha", alpha_share_of, SG_AMOUNT, 0, 1 << PHASE_SCATTER},
};
