#include "internal.h"

static void take_shark(sg_reader *reader, puzzle *in, int cell, int value)
{
    if (value != SHARK)
        sg_reject(reader, SG_MSG("input.no-such-size", value));
    else if (in->shark != NOWHERE)
        sg_reject(reader,
                  SG_MSG("input.second-shark", in->shark / in->side + 1, in->shark % in->side + 1));
    in->shark = cell;
    in->fish[cell] = EMPTY;
}

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    int side = in->side = sg_read_int(reader, "field.side", MIN_SIDE, MAX_SIDE);
    sg_read_line_end(reader);
    in->shark = NOWHERE;
    for (int row = 0; row < side; row++) {
        for (int cell = row * side; cell < (row + 1) * side; cell++) {
            int value = sg_read_int(reader, "field.cell", EMPTY, SHARK);
            in->fish[cell] = (uint8_t)value;
            if (value > LARGEST_FISH)
                take_shark(reader, in, cell, value);
        }
        sg_read_line_end(reader);
    }
    if (in->shark == NOWHERE)
        sg_reject(reader, SG_MSG("input.no-shark"));
}

static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    SG_APPEND_LINE(text, in->side);
    for (int row = 0; row < in->side; row++) {
        int values[MAX_SIDE];
        for (int column = 0, cell = row * in->side; column < in->side; column++, cell++)
            values[column] = cell == in->shark ? SHARK : in->fish[cell];
        sg_append_row(text, values, in->side);
    }
}

static int side_length(const void *input)
{
    return ((const puzzle *)input)->side;
}

/* Cuts rows. To stay square, the sea also loses the columns that are farthest from the shark. */
static void cut_side(void *input, int first, int count)
{
    puzzle *in = input;
    const puzzle old = *in;
    int side = in->side = old.side - count;
    int shark_column = old.shark % old.side;
    int first_column = SG_MIN(SG_MAX(shark_column - side / 2, 0), count);
    for (int row = 0; row < side; row++) {
        int old_row = row < first ? row : row + count;
        memcpy(&in->fish[row * side], &old.fish[old_row * old.side + first_column], (size_t)side);
    }
    in->shark = sg_index_after_cut(old.shark / old.side, first, count, side) * side + shark_column -
                first_column;
    in->fish[in->shark] = EMPTY;
}

static const sg_axis axes[] = {
    {"side", MIN_SIDE, MAX_SIDE, false, side_length, cut_side, "N"},
};

const sg_format sg_baby_shark_format = {sizeof(puzzle), read_input, write_input, axes,
                                        SG_COUNT(axes)};
