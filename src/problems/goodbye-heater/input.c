#include "input.h"

static bool faces_out(const puzzle *in, int cell)
{
    sg_heading heading = heater_at(in, cell);
    return heading != SG_NO_HEADING && sg_neighbour(grid_of(in), cell, heading) == SG_NO_CELL;
}

static sg_message check_cell(const void *input, sg_position at)
{
    const puzzle *in = input;
    return faces_out(in, at.row * in->columns + at.column) ? SG_MSG("input.faces-out")
                                                           : SG_NO_MESSAGE;
}

/* What is wrong with a wall, given those before it. */
static sg_message check_wall(const void *input, sg_position at)
{
    const puzzle *in = input;
    wall it = in->walls[at.row];
    int cell = sg_index_of(grid_of(in), it.cell);
    int beyond = sg_neighbour(grid_of(in), cell, side_of(it));
    if (beyond == SG_NO_CELL)
        return SG_MSG("input.outer-wall");
    if (heater_at(in, cell) == side_of(it) ||
        heater_at(in, beyond) == sg_turned(side_of(it), SG_HALF_TURN))
        return SG_MSG("input.blocked-heater");
    for (int i = 0; i < at.row; i++)
        if (sg_same_cell(in->walls[i].cell, it.cell) && in->walls[i].on_right == it.on_right)
            return SG_MSG("input.repeated-wall", i + 1);
    return SG_NO_MESSAGE;
}

static bool has_any(const puzzle *in, int least, int most)
{
    for (int cell = 0; cell < in->rows * in->columns; cell++)
        if (in->cells[cell] >= least && in->cells[cell] <= most)
            return true;
    return false;
}

static sg_message check_room(const void *input)
{
    if (!has_any(input, FACING_RIGHT, FACING_DOWN))
        return SG_MSG("input.no-heater");
    return has_any(input, CHECKED, CHECKED) ? SG_NO_MESSAGE : SG_MSG("input.no-check");
}

/* Turns round each heater that faces out, adds what is missing, and drops the faulty walls. */
static void repair_room(void *input)
{
    puzzle *in = input;
    int cell_count = in->rows * in->columns;
    for (int cell = 0; cell < cell_count; cell++)
        if (faces_out(in, cell))
            in->cells[cell] = (uint8_t)(in->cells[cell] + (in->cells[cell] % 2 ? 1 : -1));
    if (!has_any(in, FACING_RIGHT, FACING_DOWN))
        in->cells[0] = FACING_RIGHT;
    if (!has_any(in, CHECKED, CHECKED))
        sg_add_site(in->cells, cell_count, CHECKED, cell_count - 1);
    int kept = 0;
    for (int i = 0; i < in->wall_count; i++) {
        in->walls[kept] = in->walls[i];
        kept += !check_wall(in, (sg_position){.row = kept}).key;
    }
    in->wall_count = kept;
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(rows, "rows", "R", MIN_SIDE, MAX_SIDE),
            SG_SIZE(columns, "columns", "C", MIN_SIDE, MAX_SIDE),
            SG_INT(target, "target", 1, MAX_TARGET, .symbol = "K")),
    SG_CELLS(cells, "R", "C", SG_INT(cells[0], "cell", NOTHING, CHECKED, .check = check_cell)),
    SG_LINE(SG_SIZE(wall_count, "walls", "W", 0, MAX_CELLS, .at_most = "R*C")),
    SG_LIST(walls, "W",
            SG_COORDINATE(walls[0].cell.row, "row", 1, MAX_SIDE, "R", .from_zero = true),
            SG_COORDINATE(walls[0].cell.column, "column", 1, MAX_SIDE, "C", .from_zero = true),
            SG_INT(walls[0].on_right, "side", 0, 1, .check = check_wall)),
};

static const sg_format format = {SG_PARTS_OF(parts), check_room, repair_room};
