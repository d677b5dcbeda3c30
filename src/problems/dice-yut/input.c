#include "input.h"

/* Every input has ten rolls, so there is no axis to cut along. */
static const sg_input_part parts[] = {
    SG_ROW(rolls, "10", SG_INT(rolls[0], "roll", 1, MAX_ROLL)),
};

static const sg_format format = {SG_PARTS_OF(parts)};
