#include "input.h"

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(n, "n", "N", MIN_N, MAX_N),
            SG_SIZE(k, "k", "K", 1, MAX_CELLS, .at_most = "2*N")),
    SG_ROW(durability, "2*N", SG_INT(durability[0], "durability", 1, MAX_DURABILITY)),
};

static const sg_format format = {SG_PARTS_OF(parts)};
