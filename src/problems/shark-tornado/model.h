/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_SHARK_TORNADO_MODEL_H
#define SG_PROBLEMS_SHARK_TORNADO_MODEL_H

#include "input.h"
#include "kit/turn.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_MOVE, "move")                                                                        \
    ROW(PHASE_SCATTER, "scatter")                                                                  \
    ROW(PHASE_END, "end")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_SECOND_LAP, "second-lap", PHASE_MOVE)                                                  \
    ROW(MET_LAST_LEG, "last-leg", PHASE_MOVE)                                                      \
    ROW(MET_LAST_CELL, "last-cell", PHASE_MOVE)                                                    \
    ROW(MET_VERTICAL, "vertical", PHASE_SCATTER)                                                   \
    ROW(MET_RIGHTWARDS, "rightwards", PHASE_SCATTER)                                               \
    ROW(MET_ROUNDING, "rounding", PHASE_SCATTER)                                                   \
    ROW(MET_ALL_SHARES, "all-shares", PHASE_SCATTER)                                               \
    ROW(MET_SHARE_LOST, "share-lost", PHASE_SCATTER)                                               \
    ROW(MET_ALPHA_LOST, "alpha-lost", PHASE_SCATTER)                                               \
    ROW(MET_LARGE_HEAP, "large-heap", PHASE_SCATTER)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { ALPHA = 9, SHARES };

/* Where each share lands, counted from the cell that is scattered. */
static const struct {
    int ahead, to_left, percent;
} pattern[SHARES] = {{-1, 1, 1}, {-1, -1, 1}, {0, 2, 2},  {0, -2, 2},  {2, 0, 5},
                     {0, 1, 7},  {0, -1, 7},  {1, 1, 10}, {1, -1, 10}, [ALPHA] = {1, 0, 0}};

/* Only the cells of the grid are set, and shown. */
typedef struct {
    int64_t lost;
    sg_cell at;
    int heading, pattern_heading; /* of the last step, and of the pattern that it used */
    int scattered, just_lost;
    int shares[SHARES];
    int sand[MAX_CELLS];
} world;

typedef enum {
    ALL_THE_REST,
    REST_OF_KEPT_SHARES,
    FIFTY_FIVE_PERCENT,
    ALL_BUT_45_PERCENT
} alpha_kind;

typedef struct {
    int turn;
    bool walks_last_leg, enters_last_cell;

    bool pattern_turns, mirrors_up_and_down;
    int rounding; /* hundredths added before rounding down */
    bool base_shrinks;
    alpha_kind alpha;
    bool adds_to_cells;
    bool counts_lost_alpha;
} rulebook;

/* Where a share of the last step landed, inside the grid or not. */
static sg_cell landing_of(const world *now, int share)
{
    sg_heading heading = (sg_heading)now->pattern_heading;
    sg_cell ahead = sg_ahead(now->at, heading, pattern[share].ahead);
    return sg_ahead(ahead, sg_turned(heading, SG_LEFT_TURN), pattern[share].to_left);
}

#endif
