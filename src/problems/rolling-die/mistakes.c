#include "model.h"

static sg_cell column_then_row(const puzzle *in)
{
    return (sg_cell){in->start.column, in->start.row};
}

static sg_cell columns_by_rows(const puzzle *in)
{
    return (sg_cell){in->columns, in->rows};
}

static sg_cell rows_by_rows(const puzzle *in)
{
    return (sg_cell){in->rows, in->rows};
}

static sg_cell columns_by_columns(const puzzle *in)
{
    return (sg_cell){in->columns, in->columns};
}

static const int8_t *die_before_rolling(const world *now)
{
    return now->faces_before;
}

static const sg_mistake mistakes[] = {
    {"swap-xy", 1, PHASE_START, {SG_SET(start, column_then_row)}},
    {"start-from-one", 1, PHASE_START, {SG_SET(start_offset, -1)}},
    /* 1 on top, 2 north, 3 east, 4 west, 5 south and 6 below is the order of sg_face. */
    {"faces-numbered", 1, PHASE_START, {SG_SET(first_faces, {1, 2, 3, 4, 5, 6})}},
    {"bounds-swapped", 1, PHASE_EDGE, {SG_SET(extent, columns_by_rows)}},
    {"bounds-swapped", 2, PHASE_EDGE, {SG_SET(extent, rows_by_rows)}},
    {"bounds-swapped", 3, PHASE_EDGE, {SG_SET(extent, columns_by_columns)}},
    {"edge-too-far", 1, PHASE_EDGE, {SG_SET(overshoot, 1)}},
    {"zero-is-outside", 1, PHASE_EDGE, {SG_SET(first_line, 1)}},
    {"prints-when-ignored", 1, PHASE_EDGE, {SG_SET(off_map.prints, true)}},
    {"rolls-when-ignored", 1, PHASE_EDGE, {SG_SET(off_map.turns_faces, true)}},
    {"stamps-when-ignored", 1, PHASE_EDGE, {SG_SET(off_map.copies, true)}},
    {"position-drifts", 1, PHASE_EDGE, {SG_SET(off_map.moves, true)}},
    {"stop-at-edge", 1, PHASE_EDGE, {SG_SET(off_map.ends_run, true)}},
    {"north-south-swapped",
     1,
     PHASE_ROLL,
     {SG_SET(way_of[NORTH], SOUTH), SG_SET(way_of[SOUTH], NORTH)}},
    {"east-west-swapped", 1, PHASE_ROLL, {SG_SET(way_of[EAST], WEST), SG_SET(way_of[WEST], EAST)}},
    {"west-rolls-like-east", 1, PHASE_ROLL, {SG_SET(tilt_of[WEST], EAST)}},
    {"south-rolls-like-north", 1, PHASE_ROLL, {SG_SET(tilt_of[SOUTH], NORTH)}},
    {"cell-not-cleared", 1, PHASE_COPY, {SG_SET(clears_cell, false)}},
    {"never-stamps", 1, PHASE_COPY, {SG_SET(stamps_cell, false)}},
    {"bottom-cleared", 1, PHASE_COPY, {SG_SET(keeps_bottom, false)}},
    {"prints-bottom", 1, PHASE_PRINT, {SG_SET(printed_face, SG_BOTTOM)}},
    {"prints-before-roll", 1, PHASE_PRINT, {SG_SET(printed_die, die_before_rolling)}},
};
