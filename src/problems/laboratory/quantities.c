#include "model.h"

static int content_of(const puzzle *in, const world *now, int cell)
{
    if (sg_set_has(now->built, cell))
        return WALL;
    return sg_set_has(now->infected, cell) ? VIRUS : in->cells[cell];
}

SG_READ_GRID(cells_of, in->rows, in->columns, content_of(in, now, cell))
SG_READ_GRID(reached_of, in->rows, in->columns,
             in->cells[cell] == VIRUS ? SG_ANY : sg_set_has(now->infected, cell))
SG_READ_NUMBER(safe_count_of, sg_set_size(now->safe))

static const sg_quantity quantities[] = {
    {"cells", cells_of, SG_AMOUNT, 0, 0},
    {"reached", reached_of, SG_FLAG, 0, 1 << PHASE_SPREAD},
    {"safe", safe_count_of, SG_AMOUNT, 0, 1 << PHASE_SPREAD | 1 << PHASE_COUNT},
};
