#include "input.h"

static const int values_by_rank[] = {0, 2, 4, 8, 16, 32, 64, 128, 256, 512, MAX_GIVEN_VALUE};

static int sum_of_columns(const puzzle *in, int first, int count)
{
    int sum = 0;
    for (int row = 0; row < in->side; row++)
        for (int column = first; column < first + count; column++)
            sum += value_of(in->rows[row][column]);
    return sum;
}

static bool has_tile(const puzzle *in)
{
    for (int column = 0; column < in->side; column++)
        if (sum_of_columns(in, column, 1) > 0)
            return true;
    return false;
}

static sg_message check_tiles(const void *input)
{
    return has_tile(input) ? SG_NO_MESSAGE : SG_MSG("input.no-tile");
}

static void add_missing_tile(void *input)
{
    if (!has_tile(input))
        ((puzzle *)input)->rows[0][0] = 1;
}

/* The last of the runs of columns whose tiles add up to least. */
static int lightest_columns(const void *input, int first, int count)
{
    const puzzle *in = input;
    int lightest = 0;
    for (int column = 1; column + count <= in->side; column++)
        if (sum_of_columns(in, column, count) <= sum_of_columns(in, lightest, count))
            lightest = column;
    return lightest;
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(side, "side", "N", 1, MAX_SIDE)),
    SG_GRID_OF(rows, "N", "N", "cell", 0, MAX_GIVEN_VALUE, SG_AMONG(values_by_rank),
               .by_index = true),
};

static const sg_format format = {SG_PARTS_OF(parts), check_tiles, add_missing_tile,
                                 lightest_columns};
