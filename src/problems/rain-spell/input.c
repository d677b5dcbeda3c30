#include "input.h"

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(side, "side", "N", MIN_SIDE, MAX_SIDE),
            SG_STEPS(move_count, "moves", "M", 1, MAX_MOVES)),
    SG_GRID_OF(water, "N", "N", "water", 0, MAX_WATER),
    SG_LIST(moves, "M", SG_INT(moves[0].direction, "direction", 1, DIRECTIONS),
            SG_INT(moves[0].distance, "distance", 1, MAX_DISTANCE)),
};

/* Rows and columns are cut at the same distance from the corner where the clouds start. */
static int mirrored_column(const void *input, int first, int count)
{
    return ((const puzzle *)input)->side - first - count;
}

static const sg_format format = {SG_PARTS_OF(parts), .first_cut_column = mirrored_column};
