/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_SHARK_MIDDLE_SCHOOL_MODEL_H
#define SG_PROBLEMS_SHARK_MIDDLE_SCHOOL_MODEL_H

#include "input.h"
#include "kit/flood.h"
#include "kit/turn.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_CHOOSE, "choose")                                                                    \
    ROW(PHASE_REMOVE, "remove")                                                                    \
    ROW(PHASE_FALL, "fall")                                                                        \
    ROW(PHASE_TURN, "turn")                                                                        \
    ROW(PHASE_FALL_AGAIN, "fall-again")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_NO_GROUP, "no-group", PHASE_CHOOSE)                                                    \
    ROW(MET_LONE_BLOCK, "lone-block", PHASE_CHOOSE)                                                \
    ROW(MET_SHARED_RAINBOW, "shared-rainbow", PHASE_CHOOSE)                                        \
    ROW(MET_RAINBOWS_DECIDE, "rainbows-decide", PHASE_CHOOSE)                                      \
    ROW(MET_ROW_DECIDES, "row-decides", PHASE_CHOOSE)                                              \
    ROW(MET_COLUMN_DECIDES, "column-decides", PHASE_CHOOSE)                                        \
    ROW(MET_RAINBOW_FIRST, "rainbow-first", PHASE_CHOOSE)                                          \
    ROW(MET_SECOND_ROUND, "second-round", PHASE_CHOOSE)                                            \
    ROW(MET_FIRST_FALL, "first-fall", PHASE_FALL)                                                  \
    ROW(MET_BLACK_IN_AIR, "black-in-air", PHASE_FALL)                                              \
    ROW(MET_SECOND_FALL, "second-fall", PHASE_FALL_AGAIN)
SG_DEFINE_SITUATIONS(SITUATIONS);

typedef struct {
    int size, rainbows;
    int first, last; /* of its ordinary blocks, in reading order */
    int first_of_all;
    int anchor; /* one of those three */
} group;

typedef struct {
    int8_t blocks[MAX_CELLS];
    bool in_group[MAX_CELLS];
    group chosen, rival; /* the best and the next best; of size 0 if there is none */
    int score;
    int moved; /* how many blocks have just fallen */
} world;

typedef struct {
    bool rainbows_shared;
    int least_size;
    bool rainbows_break_ties;
    int (*anchor_of)(const group *blocks);
    int anchor_order; /* 1 if the larger wins, and -1 if the smaller */
    bool column_before_row;
    bool squares_size;
    bool black_falls, black_stops;
    bool falls_before_turn, falls_after_turn;
    int quarter_turns; /* clockwise */
} rulebook;

#endif
