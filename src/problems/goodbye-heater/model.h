/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_GOODBYE_HEATER_MODEL_H
#define SG_PROBLEMS_GOODBYE_HEATER_MODEL_H

#include "input.h"
#include "model/rows.h"

#include <limits.h>

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_BLOW, "blow")                                                                        \
    ROW(PHASE_MIX, "mix")                                                                          \
    ROW(PHASE_COOL, "cool")                                                                        \
    ROW(PHASE_CHECK, "check")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_WALL_AHEAD, "wall-ahead", PHASE_BLOW)                                                  \
    ROW(MET_WALL_ASIDE, "wall-aside", PHASE_BLOW)                                                  \
    ROW(MET_ROUTES_MEET, "routes-meet", PHASE_BLOW)                                                \
    ROW(MET_WINDS_MEET, "winds-meet", PHASE_BLOW)                                                  \
    ROW(MET_FULL_REACH, "full-reach", PHASE_BLOW)                                                  \
    ROW(MET_WALL_HOLDS_HEAT, "wall-holds-heat", PHASE_MIX)                                         \
    ROW(MET_WARM_CORNER, "warm-corner", PHASE_COOL)                                                \
    ROW(MET_COLD_BORDER, "cold-border", PHASE_COOL)                                                \
    ROW(MET_EXACTLY_K, "exactly-k", PHASE_CHECK)                                                   \
    ROW(MET_SOME_WARM, "some-warm", PHASE_CHECK)                                                   \
    ROW(MET_LAST_ROUND, "last-round", PHASE_CHECK)                                                 \
    ROW(MET_NEVER, "never", PHASE_CHECK)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { MAX_ROUNDS = 100, STRENGTH = 5, MIX_DIVISOR = 4 };

/* What is the same in every round. */
typedef struct {
    sg_grid grid;
    uint16_t walled[MAX_CELLS]; /* a bit for each heading in which a wall stops what leaves */
    int wind[MAX_CELLS];        /* from all heaters together */
} room;

typedef struct {
    int coldest; /* the checked cell */
    int answer;  /* 0 until it is known */
    int heat[MAX_CELLS];
} world;

typedef struct {
    bool walls_two_sided;
    bool routes_add_up, aside_first, diagonals_see_walls;
    bool walls_stop_mixing, mixes_at_once;
    int corner_coolings;
    bool stops_at_zero;
    int margin; /* by which a checked cell must pass K */
    bool one_check_is_enough;
    int last_round;
} rulebook;

#endif
