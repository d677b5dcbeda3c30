/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_MARBLE_ESCAPE_MODEL_H
#define SG_PROBLEMS_MARBLE_ESCAPE_MODEL_H

#include "input.h"
#include "model/line_of_play.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_ROLL, "roll")                                                                        \
    ROW(PHASE_JUDGE, "judge")                                                                      \
    ROW(PHASE_END, "end")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    /* Anywhere in the search. */                                                                  \
    ROW(MET_RED_STOPS_BLUE, "red-stops-blue", PHASE_ROLL)                                          \
    ROW(MET_BLUE_STOPS_RED, "blue-stops-red", PHASE_ROLL)                                          \
    ROW(MET_BLUE_FALLS, "blue-falls", PHASE_JUDGE)                                                 \
    ROW(MET_BOTH_FALL, "both-fall", PHASE_JUDGE)                                                   \
    /* On the best line. */                                                                        \
    ROW(MET_ONLY_BLUE_MOVES, "only-blue-moves", PHASE_ROLL)                                        \
    ROW(MET_FALLS_MIDWAY, "falls-midway", PHASE_ROLL)                                              \
    ROW(MET_RED_RETURNS, "red-returns", PHASE_END)                                                 \
    ROW(MET_ONE_TILT, "one-tilt", PHASE_END)                                                       \
    ROW(MET_TEN_TILTS, "ten-tilts", PHASE_END)                                                     \
    ROW(MET_OUT_OF_TILTS, "out-of-tilts", PHASE_END)                                               \
    ROW(MET_NO_WAY, "no-way", PHASE_END)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { UP, DOWN, LEFT, RIGHT, DIRECTIONS };
enum { RED_MARBLE, BLUE_MARBLE, MARBLES };
enum { FALLEN = 0 }; /* a corner, where no marble can stand */
enum { MAX_POSITIONS = 65 * 65, NO_WIN = -1 };

static const int steps[DIRECTIONS] = {-MAX_SIDE, MAX_SIDE, -1, 1};
static const char *const direction_words[DIRECTIONS] = {"word.up", "word.down", "word.left",
                                                        "word.right"};

typedef struct {
    uint8_t at[MARBLES];
} position;

/* How a line of play stands. Only mistaken rules have the last. */
typedef enum { GOES_ON, WON, LOST, REPEATED, OUT_OF_TILTS, NOT_SEARCHED } standing;

typedef struct {
    position now, before;
    int16_t direction, tilts;
    int16_t standing;
    int16_t answer;
    int16_t position_count; /* that the search reached */
    int16_t is_given;       /* the line is not the best by these rules */
} world;

typedef enum { FRONT_FIRST, RED_FIRST, BLUE_FIRST } rolling_order;
typedef enum { ENDS_LINE, ENDS_POSITION, ENDS_SEARCH } loss_effect;
typedef enum { BY_PAIR, BY_RED, BY_EACH_MARBLE } memory_kind;

typedef struct {
    int reach; /* in cells a tilt */
    rolling_order order;
    bool marbles_block;
    bool front_stays_ahead;
    bool falls_in_passing;

    bool both_falling_loses;
    loss_effect blue_falling;

    memory_kind remembers;
    bool red_must_move;
    int most_tilts;
    int first_tilt_number;
    int answer_without_win;
} rulebook;

#endif
