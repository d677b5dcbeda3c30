#include "model.h"

SG_READ_NUMBER(value_so_far_of, now->values[now->sum.placed].whole)
SG_READ_ROW(unused_of, OPERATORS, now->sum.unused[cell])
SG_READ_ROW(signs_of, in->count - 1, cell < now->sum.placed ? now->sum.signs[cell] : SG_ANY)
SG_READ_ROW(numbers_of, in->count, in->numbers[cell])

static const sg_quantity quantities[] = {
    {"value", value_so_far_of, SG_AMOUNT, 0, 0},
    {"unused", unused_of, SG_AMOUNT, SG_SEPARATE, 0},
    {"signs", signs_of, SG_INDEX, 0, 0},
    {"numbers", numbers_of, SG_AMOUNT, 0, 0},
};
