#include "model.h"

/* Programs keep a marble that fell in many ways. */
static int64_t coordinate(int cell, bool is_column)
{
    return cell == FALLEN ? SG_ANY : (is_column ? cell % MAX_SIDE : cell / MAX_SIDE) + 1;
}

SG_READ_ROW(red_of, 2, coordinate(now->now.at[RED_MARBLE], cell))
SG_READ_ROW(blue_of, 2, coordinate(now->now.at[BLUE_MARBLE], cell))
SG_READ_NUMBER(tilts_of, now->tilts)

static const sg_quantity quantities[] = {
    {"red", red_of, SG_INDEX, SG_POSITION, 0},
    {"blue", blue_of, SG_INDEX, SG_POSITION, 0},
    {"tilts", tilts_of, SG_INDEX, 0, 0},
};
