#include "model.h"

/* Programs differ in whether they mark a camera's cell, and in how they mark a watched one. */
SG_READ_GRID(watched_of, in->rows, in->columns,
             in->cells[cell] == EMPTY ? sg_set_has(now->watched, cell) : SG_ANY)
SG_READ_GRID(unwatched_of, in->rows, in->columns,
             in->cells[cell] == EMPTY && sg_set_has(now->watched, cell) ? SG_ANY : in->cells[cell])
SG_READ_NUMBER(blind_count_of, sg_set_size(now->blind))

static const sg_quantity quantities[] = {
    {"watched", watched_of, SG_FLAG, 0, 0},
    {"office", unwatched_of, SG_AMOUNT, 0, 0},
    {"blind", blind_count_of, SG_AMOUNT, 0, 0},
};
