#include "model.h"

SG_READ_GRID(points_of, POINTS, POINTS, now->marks[row][column] & HELD)
SG_READ_NUMBER(end_x_of, now->end.x)
SG_READ_NUMBER(end_y_of, now->end.y)
SG_READ_NUMBER(squares_of, now->square_count)

static const sg_quantity quantities[] = {
    {"points", points_of, SG_FLAG, SG_FROM_ZERO, 0},
    {"end-x", end_x_of, SG_AMOUNT, 0, 1 << PHASE_DRAW},
    {"end-y", end_y_of, SG_AMOUNT, 0, 1 << PHASE_DRAW},
    {"squares", squares_of, SG_AMOUNT, 0, 1 << PHASE_COUNT},
};
