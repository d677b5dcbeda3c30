#include "input.h"

static const sg_input_part parts[] = {
    SG_LINE(SG_STEPS(room_count, "rooms", "N", 1, MOST)),
    SG_ROW(candidates, "N", SG_INT(candidates[0], "candidates", 1, MOST)),
    SG_LINE(SG_INT(by_chief, "chief", 1, MOST, .symbol = "B"),
            SG_INT(by_assistant, "assistant", 1, MOST, .symbol = "C")),
};

static const sg_format format = {SG_PARTS_OF(parts)};
