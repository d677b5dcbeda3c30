#include "model.h"

SG_READ_GRID(sheet_numbers_of, in->rows, in->columns, in->numbers[cell])
SG_READ_NUMBER(best_of, now->best.sum)

static const sg_quantity quantities[] = {
    {"sheet", sheet_numbers_of, SG_AMOUNT, SG_SYMMETRIC, 0},
    {"best", best_of, SG_AMOUNT, 0, 1 << PHASE_BEST},
};
