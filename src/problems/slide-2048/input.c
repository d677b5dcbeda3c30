#include "internal.h"

/* GAP for what is no tile's value. */
static const uint8_t rank_of[MAX_GIVEN_VALUE + 1] = {
    [2] = 1,  [4] = 2,   [8] = 3,   [16] = 4,  [32] = 5,
    [64] = 6, [128] = 7, [256] = 8, [512] = 9, [1024] = 10,
};

static int read_rank(sg_reader *reader)
{
    int value = sg_read_int(reader, "field.cell", 0, MAX_GIVEN_VALUE);
    if (rank_of[value] == GAP && value != 0)
        sg_reject(reader, SG_MSG("input.no-power", value));
    return rank_of[value];
}

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    int side = sg_read_int(reader, "field.side", 1, MAX_SIDE);
    sg_read_line_end(reader);
    *in = (puzzle){.side = side};
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++)
            in->ranks[row * MAX_SIDE + column] = read_rank(reader);
        sg_read_line_end(reader);
    }
    if (highest_rank(in) == GAP)
        sg_reject(reader, SG_MSG("input.no-tile"));
}

static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    SG_APPEND_LINE(text, in->side);
    for (int row = 0; row < in->side; row++) {
        int values[MAX_SIDE];
        for (int column = 0; column < in->side; column++)
            values[column] = value_of(in->ranks[row * MAX_SIDE + column]);
        sg_append_row(text, values, in->side);
    }
}

static int side_length(const void *input)
{
    return ((const puzzle *)input)->side;
}

/* The last of those whose tiles add up to least. */
static int lightest_column(const puzzle *in, int rows, int columns)
{
    int lightest = 0;
    int least = 0;
    for (int column = 0; column < columns; column++) {
        int sum = 0;
        for (int row = 0; row < rows; row++)
            sum += value_of(in->ranks[row * MAX_SIDE + column]);
        if (column == 0 || sum <= least) {
            lightest = column;
            least = sum;
        }
    }
    return lightest;
}

/* Cuts rows. To stay square, the board also loses the columns that matter least. */
static void cut_side(void *input, int first, int count)
{
    puzzle *in = input;
    int side = in->side - count;
    sg_cut_items(in->ranks, MAX_SIDE, in->side, first, count);
    for (int columns = in->side; columns > side; columns--) {
        int column = lightest_column(in, side, columns);
        for (int row = 0; row < side; row++)
            sg_cut_items(&in->ranks[row * MAX_SIDE], 1, columns, column, 1);
    }
    for (int cell = 0; cell < MAX_SIDE * MAX_SIDE; cell++)
        if (cell / MAX_SIDE >= side || cell % MAX_SIDE >= side)
            in->ranks[cell] = GAP;
    in->side = side;
}

static const sg_axis axes[] = {
    {"side", 1, MAX_SIDE, false, side_length, cut_side, "N"},
};

const sg_format sg_slide_2048_format = {sizeof(puzzle), read_input, write_input, axes,
                                        SG_COUNT(axes)};
