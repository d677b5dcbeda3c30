#include "input.h"

/* Whether ice is left at the end, but no two icy cells are neighbours. */
static bool ends_in_lone_cells(const puzzle *in)
{
    bordered_field field;
    bool has_ice = false;
    run_storms(in, &field);
    for (int row = 1; row <= 1 << in->order; row++) {
        for (int column = 1; column <= 1 << in->order; column++) {
            if (field.ice[row][column] > 0 && icy_around(&field, row, column) > 0)
                return false;
            has_ice |= field.ice[row][column] > 0;
        }
    }
    return has_ice;
}

static sg_message check_ending(const void *input)
{
    return ends_in_lone_cells(input) ? SG_MSG("input.lone-cells") : SG_NO_MESSAGE;
}

/* Takes away a quarter at a time, which ends at the latest when there is no ice. */
static void thin_ice(void *input)
{
    puzzle *in = input;
    while (ends_in_lone_cells(in))
        for (int row = 0; row < 1 << in->order; row++)
            for (int column = 0; column < 1 << in->order; column++)
                in->ice[row][column] = in->ice[row][column] * 3 / 4;
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(order, "order", "N", MIN_ORDER, MAX_ORDER),
            SG_STEPS(storm_count, "storms", "Q", 1, MAX_STORMS)),
    SG_GRID_OF(ice, "2^N", "2^N", "ice", 0, MAX_ICE),
    SG_ROW(levels, "Q", SG_INT(levels[0], "level", 0, MAX_ORDER, .at_most = "N")),
};

static const sg_format format = {SG_PARTS_OF(parts), check_ending, thin_ice};
