#include "input.h"

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(bowls, "bowls", "N", MIN_BOWLS, MAX_BOWLS, .step = BOWL_STEP),
            SG_INT(allowed_gap, "gap", 0, MAX_GAP)),
    SG_ROW(fish, "N", SG_INT(fish[0], "fish", 1, MAX_FISH)),
};

static const sg_format format = {SG_PARTS_OF(parts)};
