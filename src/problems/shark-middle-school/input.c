#include "input.h"

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(side, "side", "N", 1, MAX_SIDE),
            SG_INT(colours, "colours", 1, MAX_COLOURS, .symbol = "M")),
    SG_CELLS(blocks, "N", "N", SG_INT(blocks[0], "block", BLACK, MAX_COLOURS, .at_most = "M")),
};

static const sg_format format = {SG_PARTS_OF(parts)};
