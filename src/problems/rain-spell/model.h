/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_RAIN_SPELL_MODEL_H
#define SG_PROBLEMS_RAIN_SPELL_MODEL_H

#include "input.h"
#include "model/rows.h"

#include <string.h>

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_DRIFT, "drift")                                                                      \
    ROW(PHASE_RAIN, "rain")                                                                        \
    ROW(PHASE_COPY, "copy")                                                                        \
    ROW(PHASE_FORM, "form")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_DIAGONAL_DRIFT, "diagonal-drift", PHASE_DRIFT)                                         \
    ROW(MET_WRAPS_LOW, "wraps-top-or-left", PHASE_DRIFT)                                           \
    ROW(MET_WRAPS_HIGH, "wraps-bottom-or-right", PHASE_DRIFT)                                      \
    ROW(MET_WHOLE_LAP, "more-than-a-lap", PHASE_DRIFT)                                             \
    ROW(MET_STAYS_PUT, "stays-put", PHASE_DRIFT)                                                   \
    ROW(MET_NO_CLOUDS, "no-clouds", PHASE_FORM)                                                    \
    ROW(MET_LANDS_ON_CLOUD, "lands-on-cloud", PHASE_DRIFT)                                         \
    ROW(MET_RAIN_ON_DRY, "rain-on-dry", PHASE_RAIN)                                                \
    ROW(MET_COPY_AT_LOW_EDGE, "copy-at-top-or-left", PHASE_COPY)                                   \
    ROW(MET_COPY_AT_HIGH_EDGE, "copy-at-bottom-or-right", PHASE_COPY)                              \
    ROW(MET_DRY_DIAGONAL, "dry-diagonal", PHASE_COPY)                                              \
    ROW(MET_FRESH_DIAGONAL, "fresh-diagonal", PHASE_COPY)                                          \
    ROW(MET_FOUR_DIAGONALS, "four-diagonals", PHASE_COPY)                                          \
    ROW(MET_RAINED_CELL_BARRED, "rained-cell-barred", PHASE_FORM)                                  \
    ROW(MET_EXACTLY_TWO, "exactly-two", PHASE_FORM)                                                \
    ROW(MET_FORMS_WHERE_RAINED, "forms-where-rained", PHASE_FORM)                                  \
    ROW(MET_OVER_A_BYTE, "over-a-byte", PHASE_RAIN)                                                \
    ROW(MET_LARGEST_GRID, "largest-grid", PHASE_START)
SG_DEFINE_SITUATIONS(SITUATIONS);

typedef struct {
    int16_t water;
    int8_t change; /* in this phase, if the run is watched */
    bool cloud;
    bool had_cloud;   /* before this move's drift */
    bool rained;      /* in this move */
    bool was_dry;     /* before that rain */
    bool barred;      /* from forming a cloud */
    bool ever_rained; /* in an earlier move */
} basket;

/* Rows have `side` baskets, so a small grid is a short frame. */
typedef struct {
    int side;
    int direction; /* of this move */
    sg_cell shift; /* of its clouds, before wrapping */
    bool over;
    basket baskets[MAX_SIDE * MAX_SIDE];
} world;

static basket *basket_at(world *now, sg_cell at)
{
    return &now->baskets[at.row * now->side + at.column];
}

static int cell_count(const world *now)
{
    return now->side * now->side;
}

static int total_water(const world *now)
{
    int total = 0;
    for (int cell = 0; cell < cell_count(now); cell++)
        total += now->baskets[cell].water;
    return total;
}

/* Where the cloud from `cell` goes in this move; or with a `sign` of -1, where the one there was.
 */
static sg_cell drifted(const world *now, int cell, int sign)
{
    sg_cell at = sg_cell_at(sg_square(now->side), cell);
    return sg_wrapped(sg_square(now->side), (sg_cell){at.row + sign * now->shift.row,
                                                      at.column + sign * now->shift.column});
}

typedef enum { NO_WRAP, WRAPS_LOW_EDGES, WRAPS_ALL_EDGES } wrapping;

typedef struct rulebook rulebook;
struct rulebook {
    bool starts_at_bottom;
    int (*read_direction)(int given);
    bool goes_on_without_clouds;

    void (*rain)(const rulebook *rules, world *now);
    void (*copy)(const rulebook *rules, world *now);
    int first_neighbour; /* a direction; the others follow at right angles */
    wrapping copy_wraps;
    bool (*counts_as_wet)(const basket *neighbour);

    bool (*is_marked)(const basket *cell);
    bool clears_marks;
    int least_to_form, cost_of_cloud;
    bool forms_in_last_move;
};

#endif
