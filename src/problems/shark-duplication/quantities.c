#include "model.h"

SG_READ_LAYERS(fish_of, SIDE, SIDE, HEADINGS, now->fish.count[cell][layer])
SG_READ_LAYERS(copies_of, SIDE, SIDE, HEADINGS, now->copy.count[cell][layer])
SG_READ_GRID(counts_of, SIDE, SIDE, fish_in(&now->fish, cell))
SG_READ_POSITION(shark_of, now->shark / SIDE + 1, now->shark % SIDE + 1)
SG_READ_NUMBER(meal_of, (int64_t)now->last.score)
SG_READ_GRID(scent_of, SIDE, SIDE, now->scent[cell] != 0)
SG_READ_GRID(scent_round_of, SIDE, SIDE, now->scent[cell] ? now->scent[cell] : SG_ANY)

static const sg_quantity quantities[] = {
    {"fish", fish_of, SG_AMOUNT, 0, 0},
    {"copies", copies_of, SG_AMOUNT, 0, 1 << PHASE_COPY | 1 << PHASE_SWIM | 1 << PHASE_HUNT},
    {"counts", counts_of, SG_AMOUNT, 0, 1 << PHASE_SWIM},
    {"shark", shark_of, SG_INDEX, SG_POSITION, 0},
    {"meal", meal_of, SG_AMOUNT, 0, 1 << PHASE_HUNT},
    {"scent", scent_of, SG_FLAG, 0, 0},
    {"scent-round", scent_round_of, SG_INDEX, 0, 0},
};
