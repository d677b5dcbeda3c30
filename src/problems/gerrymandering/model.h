/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_GERRYMANDERING_MODEL_H
#define SG_PROBLEMS_GERRYMANDERING_MODEL_H

#include "input.h"
#include "model/line_of_play.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_CHOOSE, "choose")                                                                    \
    ROW(PHASE_DIVIDE, "divide")                                                                    \
    ROW(PHASE_COUNT, "count")                                                                      \
    ROW(PHASE_END, "end")
SG_DEFINE_PHASES(PHASES);

/* All are of the best choice. */
#define SITUATIONS(ROW)                                                                            \
    ROW(MET_TOP_ROW, "top-row", PHASE_CHOOSE)                                                      \
    ROW(MET_LEFT_COLUMN, "left-column", PHASE_CHOOSE)                                              \
    ROW(MET_BOTTOM_ROW, "bottom-row", PHASE_CHOOSE)                                                \
    ROW(MET_RIGHT_COLUMN, "right-column", PHASE_CHOOSE)                                            \
    ROW(MET_LONGER_LEFT, "longer-left", PHASE_CHOOSE)                                              \
    ROW(MET_LONGER_RIGHT, "longer-right", PHASE_CHOOSE)                                            \
    ROW(MET_SMALLEST, "smallest", PHASE_CHOOSE)                                                    \
    ROW(MET_THIN, "thin", PHASE_DIVIDE)                                                            \
    ROW(MET_WIDE, "wide", PHASE_DIVIDE)                                                            \
    ROW(MET_FIFTH_MOST, "fifth-most", PHASE_COUNT)                                                 \
    ROW(MET_FIFTH_FEWEST, "fifth-fewest", PHASE_COUNT)                                             \
    ROW(MET_ALL_EQUAL, "all-equal", PHASE_COUNT)
SG_DEFINE_SITUATIONS(SITUATIONS);

/* A line of play chooses the top corner's cell, then d1, then d2. */
enum { MOVES = 3 };

typedef struct {
    int answer;
    border chosen; /* what is still to be chosen is 0 */
    int totals[DISTRICTS + 1];
    int gap;
    bool is_given;                         /* the choice is not the best by these rules */
    bool refused;                          /* and they never try it */
    uint8_t districts[MAX_SIDE][MAX_SIDE]; /* 0 until the city is divided */
} world;

typedef enum { WHOLE_INSIDE, NO_INSIDE, FLOODED_INSIDE } filling;

typedef struct {
    /* How many rows or columns at each edge district 5 never enters. */
    int top_margin, left_margin, bottom_margin, right_margin;
    bool sides_may_differ;
    filling inside;
    bool tips_run_on;
    /* Who gets the cells straight out from each corner. */
    int above_top, beside_left, beside_right, below_bottom;
    int last_compared; /* district */
} rulebook;

#endif
