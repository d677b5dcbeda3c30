/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_DRAGON_CURVE_MODEL_H
#define SG_PROBLEMS_DRAGON_CURVE_MODEL_H

#include "input.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_DRAW, "draw")                                                                        \
    ROW(PHASE_COUNT, "count")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_GENERATION_0, "generation-0", PHASE_DRAW)                                              \
    ROW(MET_GENERATION_2, "generation-2", PHASE_DRAW)                                              \
    ROW(MET_LAST_GENERATION, "last-generation", PHASE_DRAW)                                        \
    ROW(MET_STARTS_UPRIGHT, "starts-upright", PHASE_DRAW)                                          \
    ROW(MET_OVERLAP, "overlap", PHASE_DRAW)                                                        \
    ROW(MET_SEVERAL_CURVES, "several-curves", PHASE_DRAW)                                          \
    ROW(MET_NO_SQUARE, "no-square", PHASE_COUNT)                                                   \
    ROW(MET_OPEN_SQUARE, "open-square", PHASE_COUNT)                                               \
    ROW(MET_SHARED_SQUARE, "shared-square", PHASE_COUNT)                                           \
    ROW(MET_NEAR_EDGE, "near-edge", PHASE_COUNT)                                                   \
    ROW(MET_FAR_EDGE, "far-edge", PHASE_COUNT)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { POINTS = LAST + 1, MAX_STEPS = 2 << MAX_GENERATION }; /* a mistake adds a generation */

/* What is known of a point, a bit each. Its square lies to the right of it and below. */
enum { HELD = 1, SIDE_TO_RIGHT = 2, SIDE_BELOW = 4, COUNTED = 8 };

static const box range = {{0, 0}, {LAST, LAST}};

typedef struct {
    /* The latest curve. Its directions are as they were walked. */
    point start, end;
    int step_count;
    uint8_t directions[MAX_STEPS];

    int held_count, square_count;
    uint8_t marks[POINTS][POINTS]; /* by y, and then x */
} world;

/* For each point, a bit for each curve that holds it. */
typedef struct {
    uint32_t at[POINTS][POINTS];
} holders;

typedef struct {
    bool start_swapped, y_grows_upward;
    int extra_generations;
    bool copy_reversed;
    int copy_turn; /* what is added to a direction in the copy */
    bool holds_start, holds_end;
    bool needs_sides, needs_one_curve;
    int first_corner, last_corner; /* the range of x and y in which squares count */
} rulebook;

#endif
