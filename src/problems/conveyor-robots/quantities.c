#include "model.h"

SG_READ_ROW(durability_of, 2 * in->n, now->durability[cell])
SG_READ_ROW(robots_of, in->n, now->robot[cell])
SG_READ_NUMBER(worn_of, now->worn)
SG_READ_NUMBER(step_of, frame->step)

static const sg_quantity quantities[] = {
    {"durability", durability_of, SG_AMOUNT, SG_RING, 0},
    {"robots", robots_of, SG_FLAG, SG_RING, 0},
    {"worn", worn_of, SG_AMOUNT, 0, 0},
    {"step", step_of, SG_INDEX, 0, 1 << PHASE_COUNT},
};
