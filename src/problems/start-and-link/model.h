/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_START_AND_LINK_MODEL_H
#define SG_PROBLEMS_START_AND_LINK_MODEL_H

#include "input.h"
#include "model/line_of_play.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_JOIN, "join")                                                                        \
    ROW(PHASE_COMPARE, "compare")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_LOPSIDED_PAIR, "lopsided-pair", PHASE_JOIN)                                            \
    ROW(MET_THREE_MEMBERS, "three-members", PHASE_JOIN)                                            \
    ROW(MET_MIXED, "mixed", PHASE_JOIN)                                                            \
    ROW(MET_BALANCED, "balanced", PHASE_COMPARE)                                                   \
    ROW(MET_FIRST_STRONGER, "first-stronger", PHASE_COMPARE)                                       \
    ROW(MET_FIRST_WEAKER, "first-weaker", PHASE_COMPARE)                                           \
    ROW(MET_OVER_HUNDRED, "over-hundred", PHASE_COMPARE)                                           \
    ROW(MET_OVER_THOUSAND, "over-thousand", PHASE_COMPARE)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { START, LINK, TEAMS, NO_TEAM = -1 };

/* People join in the order of their numbers. */
typedef struct {
    int joined;
    int sizes[TEAMS], strengths[TEAMS];
    uint8_t members[TEAMS][MAX_PEOPLE];
    uint8_t team_of[MAX_PEOPLE];
} split;

typedef struct {
    split teams;
    uint8_t times[MAX_PEOPLE][MAX_PEOPLE]; /* that each bonus has been added */
    int gain;                              /* from the latest to join */
    int difference, answer;
    int refused; /* a team, or NO_TEAM */
} world;

typedef struct {
    bool any_sizes;
    bool fills_start_first;
    int times_above, times_below; /* that a bonus on each side of the diagonal is added */
    int times_a_pair;
    bool only_neighbours;
    bool keeps_sign;
    int first_smallest;
} rulebook;

#endif
