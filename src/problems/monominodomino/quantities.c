#include "model.h"

SG_READ_GRID(green_of, LINES, WIDTH, now->boards[GREEN].lines[row] >> column & 1)
SG_READ_GRID(blue_of, WIDTH, LINES, now->boards[BLUE].lines[column] >> row & 1)
SG_READ_NUMBER(score_of, now->score)
SG_READ_NUMBER(tiles_of, tiles_left(now))

static const sg_quantity quantities[] = {
    {"green", green_of, SG_FLAG, SG_FROM_ZERO | SG_SYMMETRIC, 0},
    {"blue", blue_of, SG_FLAG, SG_FROM_ZERO | SG_SYMMETRIC, 0},
    {"score", score_of, SG_AMOUNT, 0, 0},
    {"tiles", tiles_of, SG_AMOUNT, 0, 1 << PHASE_COUNT},
};
