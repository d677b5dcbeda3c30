/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_FISHBOWLS_MODEL_H
#define SG_PROBLEMS_FISHBOWLS_MODEL_H

#include "input.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_ADD, "add")                                                                          \
    ROW(PHASE_ROLL, "roll")                                                                        \
    ROW(PHASE_SHARE, "share")                                                                      \
    ROW(PHASE_FLATTEN, "flatten")                                                                  \
    ROW(PHASE_FOLD, "fold")                                                                        \
    ROW(PHASE_SHARE_AGAIN, "share-again")                                                          \
    ROW(PHASE_FLATTEN_AGAIN, "flatten-again")                                                      \
    ROW(PHASE_CHECK, "check")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_SEVERAL_EMPTIEST, "several-emptiest", PHASE_ADD)                                       \
    ROW(MET_EXACT_FIT, "exact-fit", PHASE_ROLL)                                                    \
    ROW(MET_LONG_TAIL, "long-tail", PHASE_ROLL)                                                    \
    ROW(MET_TAIL_SHARES, "tail-shares", PHASE_SHARE)                                               \
    ROW(MET_REMAINDER, "remainder", PHASE_SHARE)                                                   \
    ROW(MET_TWO_TRADES, "two-trades", PHASE_SHARE)                                                 \
    ROW(MET_WIDE_FOLD, "wide-fold", PHASE_FOLD)                                                    \
    ROW(MET_FOLDED_SHARE, "folded-share", PHASE_SHARE_AGAIN)                                       \
    ROW(MET_TIDY_AT_START, "tidy-at-start", PHASE_CHECK)                                           \
    ROW(MET_GAP_IS_K, "gap-is-k", PHASE_CHECK)                                                     \
    ROW(MET_SECOND_TIDYING, "second-tidying", PHASE_CHECK)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { SHARE_DIVISOR = 5, FOLDED_HEIGHT = 4, NO_BOWL = -1 };

/* A block of `width` columns of `height` bowls, and on its right a tail of single ones. */
typedef struct {
    int count, width, height;
    int fish[MAX_BOWLS]; /* column by column, each from the bottom up */
} pile;

typedef struct {
    pile bowls;
    bool changed[MAX_BOWLS]; /* by the latest adding or sharing */
    int moved;               /* fish, likewise */
    int is_done;
} world;

typedef enum { BOTTOM_UP, TOP_DOWN, ROW_BY_ROW } flattening;

typedef struct {
    bool feeds_only_first;
    int spare_floor; /* that a roll must leave */
    bool rolls_backwards;
    bool shares_in_place, rounds_negative_down, tail_is_left_out;
    flattening order;
    int folds;
    bool fold_keeps_rows;
    bool skips_second_share;
    bool skips_first_check, needs_smaller_gap;
} rulebook;

#endif
