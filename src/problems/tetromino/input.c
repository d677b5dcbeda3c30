#include "input.h"

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(rows, "rows", "N", MIN_SIDE, MAX_SIDE),
            SG_SIZE(columns, "columns", "M", MIN_SIDE, MAX_SIDE)),
    SG_CELLS(numbers, "N", "M", SG_INT(numbers[0], "number", 1, MAX_NUMBER)),
};

static const sg_format format = {SG_PARTS_OF(parts)};
