#include "model.h"

SG_READ_GRID(seats_of, now->side, now->side, now->seated[cell])
SG_READ_POSITION(seat_of, now->seat / now->side + 1, now->seat % now->side + 1)
SG_READ_NUMBER(liked_of, now->appeals[now->seat].liked)
SG_READ_NUMBER(free_of, now->appeals[now->seat].free)
SG_READ_NUMBER(score_of, now->score)

static const sg_quantity quantities[] = {
    {"seats", seats_of, SG_NAME, 0, 0},
    {"seat", seat_of, SG_INDEX, SG_POSITION, 1 << PHASE_SEAT},
    {"liked", liked_of, SG_AMOUNT, 0, 1 << PHASE_SEAT},
    {"free", free_of, SG_AMOUNT, 0, 1 << PHASE_SEAT},
    {"score", score_of, SG_AMOUNT, 0, 1 << PHASE_SCORE},
};
