#include "model.h"

/* Where a walker goes from this line in this row: -1, 0 or 1. */
static int side_step(const world *now, int row, int line)
{
    return cross_row(&now->now, row, line) - line;
}

SG_READ_GRID(rungs_of, in->rows, in->lines - 1, has_rung(&now->now, (place){row, column}))
SG_READ_GRID(side_steps_of, in->rows, in->lines, side_step(now, row, column))
SG_READ_ROW(ends_of, in->lines, now->ends[cell] + 1)
SG_READ_NUMBER(added_of, now->added_count)

static const sg_quantity quantities[] = {
    {"rungs", rungs_of, SG_FLAG, 0, 0},
    {"side-steps", side_steps_of, SG_AMOUNT, 0, 0},
    {"ends", ends_of, SG_INDEX, 0, 1 << PHASE_WALK},
    {"added", added_of, SG_AMOUNT, 0, 0},
};
