#include "internal.h"

/* Cell by cell, so that an error can point at the one under the die. */
static void read_starting_row(sg_reader *reader, puzzle *in)
{
    for (int column = 0; column < in->columns; column++) {
        int digit = in->map[in->start.row][column] =
            sg_read_int(reader, "field.cell", 0, MAX_DIGIT);
        if (column == in->start.column && digit != 0)
            sg_reject(reader, SG_MSG("input.start-not-blank", in->start.row, column, digit));
    }
    sg_read_line_end(reader);
}

static void read_input(sg_reader *reader, void *input)
{
    puzzle *in = input;
    in->rows = sg_read_int(reader, "field.rows", 1, MAX_SIDE);
    in->columns = sg_read_int(reader, "field.columns", 1, MAX_SIDE);
    in->start.row = sg_read_int(reader, "field.start-row", 0, in->rows - 1);
    in->start.column = sg_read_int(reader, "field.start-column", 0, in->columns - 1);
    in->command_count = sg_read_int(reader, "field.commands", 1, MAX_COMMANDS);
    sg_read_line_end(reader);
    for (int row = 0; row < in->rows; row++) {
        if (row == in->start.row)
            read_starting_row(reader, in);
        else
            sg_read_row(reader, "field.cell", 0, MAX_DIGIT, in->map[row], in->columns);
    }
    sg_read_row(reader, "field.command", EAST, SOUTH, in->commands, in->command_count);
}

static void write_input(const void *input, sg_buffer *text)
{
    const puzzle *in = input;
    SG_APPEND_LINE(text, in->rows, in->columns, in->start.row, in->start.column, in->command_count);
    for (int row = 0; row < in->rows; row++)
        sg_append_row(text, in->map[row], in->columns);
    sg_append_row(text, in->commands, in->command_count);
}

static int row_count(const void *input)
{
    return ((const puzzle *)input)->rows;
}

static int column_count(const void *input)
{
    return ((const puzzle *)input)->columns;
}

static int command_count(const void *input)
{
    return ((const puzzle *)input)->command_count;
}

static void cut_rows(void *input, int first, int count)
{
    puzzle *in = input;
    sg_cut_items(in->map, sizeof *in->map, in->rows, first, count);
    in->rows -= count;
    in->start.row = sg_index_after_cut(in->start.row, first, count, in->rows);
    in->map[in->start.row][in->start.column] = 0;
}

static void cut_columns(void *input, int first, int count)
{
    puzzle *in = input;
    for (int row = 0; row < in->rows; row++)
        sg_cut_items(in->map[row], sizeof **in->map, in->columns, first, count);
    in->columns -= count;
    in->start.column = sg_index_after_cut(in->start.column, first, count, in->columns);
    in->map[in->start.row][in->start.column] = 0;
}

static void cut_commands(void *input, int first, int count)
{
    puzzle *in = input;
    sg_cut_items(in->commands, sizeof *in->commands, in->command_count, first, count);
    in->command_count -= count;
}

static const sg_axis axes[] = {
    {"rows", 1, MAX_SIDE, false, row_count, cut_rows, "N"},
    {"columns", 1, MAX_SIDE, false, column_count, cut_columns, "M"},
    {"commands", 1, MAX_COMMANDS, true, command_count, cut_commands, "K"},
};

const sg_format sg_rolling_die_format = {sizeof(puzzle), read_input, write_input, axes,
                                         SG_COUNT(axes)};
