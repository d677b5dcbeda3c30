#include "input.h"

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(rows, "rows", "N", MIN_SIDE, MAX_SIDE),
            SG_SIZE(columns, "columns", "M", MIN_SIDE, MAX_SIDE),
            SG_STEPS(move_count, "moves", "K", 1, MAX_MOVES)),
    SG_CELLS(map, "N", "M", SG_INT(map[0], "number", 1, MAX_NUMBER)),
};

static const sg_format format = {SG_PARTS_OF(parts)};
