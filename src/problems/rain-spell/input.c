#include "internal.h"

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    in->side = sg_read_int(reader, "field.side", MIN_SIDE, MAX_SIDE);
    in->move_count = sg_read_int(reader, "field.moves", 1, MAX_MOVES);
    sg_read_line_end(reader);
    for (int row = 0; row < in->side; row++)
        sg_read_row(reader, "field.water", 0, MAX_WATER, in->water[row], in->side);
    for (int i = 0; i < in->move_count; i++) {
        in->moves[i].direction = sg_read_int(reader, "field.direction", 1, DIRECTIONS);
        in->moves[i].distance = sg_read_int(reader, "field.distance", 1, MAX_DISTANCE);
        sg_read_line_end(reader);
    }
}

static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    SG_APPEND_LINE(text, in->side, in->move_count);
    for (int row = 0; row < in->side; row++)
        sg_append_row(text, in->water[row], in->side);
    for (int i = 0; i < in->move_count; i++)
        SG_APPEND_LINE(text, in->moves[i].direction, in->moves[i].distance);
}

static int side_length(const void *input)
{
    return ((const puzzle *)input)->side;
}

static int move_count(const void *input)
{
    return ((const puzzle *)input)->move_count;
}

/* Rows and columns are cut at the same distance from the corner where the clouds start. */
static void cut_side(void *input, int first, int count)
{
    puzzle *in = input;
    sg_cut_items(in->water, sizeof *in->water, in->side, in->side - first - count, count);
    for (int row = 0; row < in->side - count; row++)
        sg_cut_items(in->water[row], sizeof **in->water, in->side, first, count);
    in->side -= count;
}

static void cut_moves(void *input, int first, int count)
{
    puzzle *in = input;
    sg_cut_items(in->moves, sizeof *in->moves, in->move_count, first, count);
    in->move_count -= count;
}

static const sg_axis axes[] = {
    {"side", MIN_SIDE, MAX_SIDE, false, side_length, cut_side, "N"},
    {"moves", 1, MAX_MOVES, true, move_count, cut_moves, "M"},
};

const sg_format sg_rain_spell_format = {sizeof(puzzle), read_input, write_input, axes,
                                        SG_COUNT(axes)};
