#include "input.h"

static sg_message check_range(const void *input, sg_position at)
{
    const puzzle *in = input;
    box all = box_of(in->curves[at.row]);
    if (all.least.x < 0 || all.most.x > LAST)
        return SG_MSG("input.leaves", "x", all.least.x < 0 ? all.least.x : all.most.x);
    if (all.least.y < 0 || all.most.y > LAST)
        return SG_MSG("input.leaves", "y", all.least.y < 0 ? all.least.y : all.most.y);
    return SG_NO_MESSAGE;
}

/* Even the last generation is under half as wide as the range, so moving it is always enough. */
static void move_into_range(void *input)
{
    puzzle *in = input;
    for (curve *dragon = in->curves; dragon < in->curves + in->curve_count; dragon++) {
        box all = box_of(*dragon);
        dragon->start.x -= SG_MIN(all.least.x, 0) + SG_MAX(all.most.x - LAST, 0);
        dragon->start.y -= SG_MIN(all.least.y, 0) + SG_MAX(all.most.y - LAST, 0);
    }
}

static const sg_input_part parts[] = {
    SG_LINE(SG_STEPS(curve_count, "curves", "N", 1, MAX_CURVES)),
    SG_LIST(curves, "N", SG_INT(curves[0].start.x, "x", 0, LAST),
            SG_INT(curves[0].start.y, "y", 0, LAST),
            SG_INT(curves[0].direction, "direction", 0, DIRECTIONS - 1),
            SG_INT(curves[0].generation, "generation", 0, MAX_GENERATION, .check = check_range)),
};

static const sg_format format = {SG_PARTS_OF(parts), .repair = move_into_range};
