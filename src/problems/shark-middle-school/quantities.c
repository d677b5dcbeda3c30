#include "model.h"

/* Programs mark an empty cell in many ways. */
SG_READ_GRID(blocks_of, in->side, in->side, now->blocks[cell] == EMPTY ? SG_ANY : now->blocks[cell])
SG_READ_NUMBER(score_of, now->score)
SG_READ_NUMBER(size_of, now->chosen.size ? now->chosen.size : SG_ANY)
SG_READ_NUMBER(rainbows_of, now->chosen.size ? now->chosen.rainbows : SG_ANY)
SG_READ_POSITION(anchor_of, now->chosen.size ? now->chosen.anchor / in->side + 1 : SG_ANY,
                 now->chosen.size ? now->chosen.anchor % in->side + 1 : SG_ANY)

static const sg_quantity quantities[] = {
    {"blocks", blocks_of, SG_AMOUNT, 0, 0},
    {"score", score_of, SG_AMOUNT, 0, 0},
    {"size", size_of, SG_AMOUNT, 0, 1 << PHASE_CHOOSE},
    {"rainbows", rainbows_of, SG_AMOUNT, 0, 1 << PHASE_CHOOSE},
    {"anchor", anchor_of, SG_INDEX, SG_POSITION, 1 << PHASE_CHOOSE},
};
