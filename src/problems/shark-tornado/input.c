#include "input.h"

static sg_message check_centre(const void *input, sg_position at)
{
    const puzzle *in = input;
    int cell = at.row * in->side + at.column;
    if (cell == centre_of(in) && in->sand[cell] != 0)
        return SG_MSG("input.centre", in->sand[cell]);
    return SG_NO_MESSAGE;
}

static void empty_centre(void *input)
{
    puzzle *in = input;
    in->sand[centre_of(in)] = 0;
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(side, "side", "N", MIN_SIDE, MAX_SIDE, .step = 2)),
    SG_CELLS(sand, "N", "N", SG_INT(sand[0], "sand", 0, MAX_SAND, .check = check_centre)),
};

static const sg_format format = {SG_PARTS_OF(parts), .repair = empty_centre};
