/* The board, the phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_DICE_YUT_MODEL_H
#define SG_PROBLEMS_DICE_YUT_MODEL_H

#include "input.h"
#include "model/line_of_play.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_MOVE, "move")                                                                        \
    ROW(PHASE_SCORE, "score")                                                                      \
    ROW(PHASE_END, "end")
SG_DEFINE_PHASES(PHASES);

/* All are on the best line. */
#define SITUATIONS(ROW)                                                                            \
    ROW(MET_FROM_TEN, "from-ten", PHASE_MOVE)                                                      \
    ROW(MET_FROM_TWENTY, "from-twenty", PHASE_MOVE)                                                \
    ROW(MET_FROM_THIRTY, "from-thirty", PHASE_MOVE)                                                \
    ROW(MET_PASSES_BLUE, "passes-blue", PHASE_MOVE)                                                \
    ROW(MET_FROM_INNER_THIRTY, "from-inner-thirty", PHASE_MOVE)                                    \
    ROW(MET_BLOCKED, "blocked", PHASE_MOVE)                                                        \
    ROW(MET_ROUTES_MEET, "routes-meet", PHASE_MOVE)                                                \
    ROW(MET_SAME_NUMBER, "same-number", PHASE_MOVE)                                                \
    ROW(MET_FROM_FORTY, "from-forty", PHASE_MOVE)                                                  \
    ROW(MET_FINISH, "finish", PHASE_MOVE)                                                          \
    ROW(MET_TWO_FINISH, "two-finish", PHASE_MOVE)                                                  \
    ROW(MET_ALL_PLAY, "all-play", PHASE_MOVE)
SG_DEFINE_SITUATIONS(SITUATIONS);

/* The cells, in the order of their red arrows. Cell i of the rim has the number 2i. */
enum { START = 0, TEN = 5, TWENTY = 10, THIRTY = 15, FORTY = 20, FINISH };
enum {
    WEST_ARM = 22,
    SOUTH_ARM = 25,
    EAST_ARM = 27,
    CENTRE = 30,
    INNER_THIRTY,
    THIRTY_FIVE,
    CELLS
};
enum { BEST_NUMBER = 40, ROUTES = 4 };

static int number_of(int cell)
{
    static const int inner[] = {0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    return cell < FINISH ? 2 * cell : inner[cell - FINISH];
}

typedef struct {
    uint8_t cell;
    uint8_t route; /* 0 on the rim, or 1 to 3 for the blue cell where it left */
} piece;

/* The cells of one move, the first included. A mistake may add a step. */
typedef struct {
    piece end;
    uint8_t length;
    uint8_t cells[MAX_ROLL + 2];
} journey;

typedef enum { MOVES, STAYS, BLOCKED, CANNOT_MOVE, NOT_TRIED } choice_result;

typedef struct {
    piece pieces[PIECES];
    journey way; /* of the chosen piece, even if it did not go */
    uint8_t chosen, result;
    uint8_t blocked[PIECES]; /* the cell on which each other piece could not have ended, or 0 */
    uint8_t is_given;        /* the line is not the best by these rules */
    int16_t gain, score, answer;
} world;

typedef enum { BY_CELL, BY_NUMBER, BY_ROUTE, BY_RIM_OR_NOT, NOT_AT_ALL } blocking_kind;

typedef struct {
    bool takes_blue, blue_when_passing, inner_thirty_is_blue;
    int blue_arrow_cost; /* in steps */
    bool may_overshoot;
    bool leaves_forty, forty_blocks, finish_blocks;
    blocking_kind blocking;
    bool may_pass;
    bool blocked_may_stay, finished_may_stay;

    int finish_score;

    int piece_count, roll_count;
    bool is_greedy;
} rulebook;

#endif
