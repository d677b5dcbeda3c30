#include "input.h"

static const int directions[] = {COUNTER_CLOCKWISE, CLOCKWISE};

static const sg_input_part parts[] = {
    SG_PACKED_ROWS(teeth, "4", "8", SG_INT(teeth[0][0], "teeth", NORTH, SOUTH)),
    SG_LINE(SG_STEPS(command_count, "commands", "K", 1, MAX_COMMANDS)),
    SG_LIST(commands, "K", SG_INT(commands[0].gear, "gear", 1, GEARS, .from_zero = true),
            SG_INT(commands[0].direction, "direction", -1, 1, SG_AMONG(directions))),
};

static const sg_format format = {SG_PARTS_OF(parts)};
