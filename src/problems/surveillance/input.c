#include "input.h"

static sg_message check_cell(const void *input, sg_position at)
{
    const puzzle *in = input;
    int cameras = 0;
    for (int cell = 0; cell <= at.row * in->columns + at.column; cell++)
        cameras += is_camera(in->cells[cell]);
    return cameras > MAX_CAMERAS ? SG_MSG("input.many-cameras", MAX_CAMERAS) : SG_NO_MESSAGE;
}

static void keep_first_cameras(void *input)
{
    puzzle *in = input;
    int cameras = 0;
    for (int cell = 0; cell < in->rows * in->columns; cell++)
        if (is_camera(in->cells[cell]) && ++cameras > MAX_CAMERAS)
            in->cells[cell] = EMPTY;
}

static const sg_input_part parts[] = {
    SG_LINE(SG_SIZE(rows, "rows", "N", 1, MAX_SIDE), SG_SIZE(columns, "columns", "M", 1, MAX_SIDE)),
    SG_CELLS(cells, "N", "M", SG_INT(cells[0], "cell", EMPTY, WALL, .check = check_cell)),
};

static const sg_format format = {SG_PARTS_OF(parts), .repair = keep_first_cameras};
