#include "input.h"

static sg_message check_cell(const void *input, sg_position at)
{
    const puzzle *in = input;
    int digit = in->map[at.row][at.column];
    if (at.row == in->start.row && at.column == in->start.column && digit != 0)
        return SG_MSG("input.start-not-blank", at.row, at.column, digit);
    return SG_NO_MESSAGE;
}

static void clear_start(void *input)
{
    puzzle *in = input;
    in->map[in->start.row][in->start.column] = 0;
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(rows, "rows", "N", 1, MAX_SIDE), SG_SIZE(columns, "columns", "M", 1, MAX_SIDE),
            SG_COORDINATE(start.row, "start-row", 0, MAX_SIDE - 1, "N-1", .symbol = "x"),
            SG_COORDINATE(start.column, "start-column", 0, MAX_SIDE - 1, "M-1", .symbol = "y"),
            SG_STEPS(command_count, "commands", "K", 1, MAX_COMMANDS)),
    SG_GRID_OF(map, "N", "M", "cell", 0, MAX_DIGIT, .check = check_cell),
    SG_ROW(commands, "K", SG_INT(commands[0], "command", EAST, SOUTH)),
};

static const sg_format format = {SG_PARTS_OF(parts), .repair = clear_start};
