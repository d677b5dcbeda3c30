#include "input.h"

/* Every input has sixteen fish, so there is no axis to cut along. */
static const sg_input_part parts[] = {
    SG_CELLS(numbers, "4", "4", SG_INT(numbers[0], "number", 1, FISH, .distinct = true),
             SG_INT(headings[0], "heading", 1, HEADINGS)),
};

static const sg_format format = {SG_PARTS_OF(parts)};
