/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_GEARS_MODEL_H
#define SG_PROBLEMS_GEARS_MODEL_H

#include "input.h"
#include "model/rows.h"

#include <string.h>

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_SPREAD, "spread")                                                                    \
    ROW(PHASE_TURN, "turn")                                                                        \
    ROW(PHASE_SCORE, "score")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_NO_SPREAD, "no-spread", PHASE_SPREAD)                                                  \
    ROW(MET_SPREAD_LEFT, "spread-left", PHASE_SPREAD)                                              \
    ROW(MET_SPREAD_RIGHT, "spread-right", PHASE_SPREAD)                                            \
    ROW(MET_BOTH_SIDES, "both-sides", PHASE_SPREAD)                                                \
    ROW(MET_CHAIN, "chain", PHASE_SPREAD)                                                          \
    ROW(MET_ALL_TURN, "all-turn", PHASE_SPREAD)                                                    \
    ROW(MET_CUT_OFF, "cut-off", PHASE_SPREAD)                                                      \
    ROW(MET_CONTACT_CHANGES, "contact-changes", PHASE_SPREAD)                                      \
    ROW(MET_END_GEAR, "end-gear", PHASE_SPREAD)                                                    \
    ROW(MET_CLOCKWISE, "clockwise", PHASE_TURN)                                                    \
    ROW(MET_COUNTER_CLOCKWISE, "counter-clockwise", PHASE_TURN)                                    \
    ROW(MET_FULL_CIRCLE, "full-circle", PHASE_TURN)                                                \
    ROW(MET_LAST_GEARS_SCORE, "last-gears-score", PHASE_SCORE)
SG_DEFINE_SITUATIONS(SITUATIONS);

/* What the spread found between a gear and the one to its right. */
typedef struct {
    bool compared, passed;
    int8_t left_pole, right_pole;
} contact;

typedef struct {
    int8_t teeth[GEARS][TEETH];
    int8_t turns[GEARS];  /* the direction that this command gives each */
    int8_t shifts[GEARS]; /* how far its teeth then went, clockwise */
    contact contacts[GEARS - 1];
    int8_t points[GEARS];
} world;

typedef struct rulebook rulebook;
struct rulebook {
    int right_tooth, left_tooth; /* that touch a neighbour on that side */
    bool spreads_left, spreads_right;
    int reach; /* how many gears away a turn can spread */
    /* The pole that a turning gear shows to its neighbour on `side`. */
    int (*driving_pole)(const rulebook *rules, const world *now, int gear, int side);
    /* The gear whose pole the right neighbour of the commanded gear is compared with. */
    int (*first_right_driver)(const world *now, command order);
    bool (*passes_turn)(int pole, int other_pole);
    bool still_gear_stops;
    int (*direction_at)(int commanded, int distance);
    int clockwise_shift; /* where a tooth goes when the direction is 1 */
    int scoring_tooth, scoring_pole;
    int scores[GEARS];
};

/* The tooth that touches the neighbour on `side`. */
static int facing_tooth(const rulebook *rules, int side)
{
    return side == RIGHT ? rules->right_tooth : rules->left_tooth;
}

#endif
