#include "internal.h"

static spot column_then_row(const puzzle *in)
{
    return (spot){in->start.column, in->start.row};
}

static spot columns_by_rows(const puzzle *in)
{
    return (spot){in->columns, in->rows};
}

static spot rows_by_rows(const puzzle *in)
{
    return (spot){in->rows, in->rows};
}

static spot columns_by_columns(const puzzle *in)
{
    return (spot){in->columns, in->columns};
}

static const int8_t *die_before_rolling(const world *now)
{
    return now->faces_before;
}

/* 1 on top, 2 north, 3 east, 4 west, 5 south and 6 below is the order of sg_face. */
static void faces_numbered(void *rules)
{
    for (int face = 0; face < SG_FACES; face++)
        ((rulebook *)rules)->first_faces[face] = (int8_t)(face + 1);
}

static void swap_commands(rulebook *rules, int way)
{
    rules->way_of[way] = opposite(way);
    rules->way_of[opposite(way)] = way;
}

static void north_south_swapped(void *rules)
{
    swap_commands(rules, NORTH);
}

static void east_west_swapped(void *rules)
{
    swap_commands(rules, EAST);
}

SG_PATCH(swap_xy, start, column_then_row)
SG_PATCH(start_from_one, start_offset, -1)
SG_PATCH(bounds_swapped, extent, columns_by_rows)
SG_PATCH(bounds_both_n, extent, rows_by_rows)
SG_PATCH(bounds_both_m, extent, columns_by_columns)
SG_PATCH(edge_too_far, overshoot, 1)
SG_PATCH(zero_is_outside, first_line, 1)
SG_PATCH(prints_when_ignored, off_map.prints, true)
SG_PATCH(rolls_when_ignored, off_map.turns_faces, true)
SG_PATCH(stamps_when_ignored, off_map.copies, true)
SG_PATCH(position_drifts, off_map.moves, true)
SG_PATCH(stop_at_edge, off_map.ends_run, true)
SG_PATCH(west_rolls_like_east, tilt_of[WEST], EAST)
SG_PATCH(south_rolls_like_north, tilt_of[SOUTH], NORTH)
SG_PATCH(cell_not_cleared, clears_cell, false)
SG_PATCH(never_stamps, stamps_cell, false)
SG_PATCH(bottom_cleared, keeps_bottom, false)
SG_PATCH(prints_bottom, printed_face, SG_BOTTOM)
SG_PATCH(prints_before_roll, printed_die, die_before_rolling)

static const sg_mistake mistakes[] = {
    {"swap-xy", 1, PHASE_START, swap_xy},
    {"start-from-one", 1, PHASE_START, start_from_one},
    {"faces-numbered", 1, PHASE_START, faces_numbered},
    {"bounds-swapped", 1, PHASE_EDGE, bounds_swapped},
    {"bounds-swapped", 2, PHASE_EDGE, bounds_both_n},
    {"bounds-swapped", 3, PHASE_EDGE, bounds_both_m},
    {"edge-too-far", 1, PHASE_EDGE, edge_too_far},
    {"zero-is-outside", 1, PHASE_EDGE, zero_is_outside},
    {"prints-when-ignored", 1, PHASE_EDGE, prints_when_ignored},
    {"rolls-when-ignored", 1, PHASE_EDGE, rolls_when_ignored},
    {"stamps-when-ignored", 1, PHASE_EDGE, stamps_when_ignored},
    {"position-drifts", 1, PHASE_EDGE, position_drifts},
    {"stop-at-edge", 1, PHASE_EDGE, stop_at_edge},
    {"north-south-swapped", 1, PHASE_ROLL, north_south_swapped},
    {"east-west-swapped", 1, PHASE_ROLL, east_west_swapped},
    {"west-rolls-like-east", 1, PHASE_ROLL, west_rolls_like_east},
    {"south-rolls-like-north", 1, PHASE_ROLL, south_rolls_like_north},
    {"cell-not-cleared", 1, PHASE_COPY, cell_not_cleared},
    {"never-stamps", 1, PHASE_COPY, never_stamps},
    {"bottom-cleared", 1, PHASE_COPY, bottom_cleared},
    {"prints-bottom", 1, PHASE_PRINT, prints_bottom},
    {"prints-before-roll", 1, PHASE_PRINT, prints_before_roll},
};

const sg_mistakes sg_rolling_die_mistakes = {mistakes, SG_COUNT(mistakes)};
