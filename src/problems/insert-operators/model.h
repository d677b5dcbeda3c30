/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_INSERT_OPERATORS_MODEL_H
#define SG_PROBLEMS_INSERT_OPERATORS_MODEL_H

#include "input.h"
#include "model/line_of_play.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_APPLY, "apply")                                                                      \
    ROW(PHASE_LARGEST, "largest")                                                                  \
    ROW(PHASE_SMALLEST, "smallest")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_UNEVEN_COUNTS, "uneven-counts", PHASE_START)                                           \
    ROW(MET_FRACTION, "fraction", PHASE_APPLY)                                                     \
    ROW(MET_NEGATIVE_FRACTION, "negative-fraction", PHASE_APPLY)                                   \
    ROW(MET_PRODUCT_AFTER_SUM, "product-after-sum", PHASE_APPLY)                                   \
    ROW(MET_ZERO, "zero-on-the-way", PHASE_APPLY)                                                  \
    ROW(MET_ALL_NEGATIVE, "all-negative", PHASE_LARGEST)                                           \
    ROW(MET_ALL_POSITIVE, "all-positive", PHASE_SMALLEST)                                          \
    ROW(MET_ONE_RESULT, "one-result", PHASE_SMALLEST)                                              \
    ROW(MET_ALL_HUGE, "all-huge", PHASE_SMALLEST)                                                  \
    ROW(MET_AT_LIMIT, "at-limit", PHASE_SMALLEST)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { HUGE_RESULT = MAX_RESULT / 10 };

/* The two are equal unless the rules keep fractions. */
typedef struct {
    int64_t whole;
    double real;
} amount;

/* An arrangement so far. With no precedence it is all one term, which is added to 0. */
typedef struct {
    amount before, term;
    int term_sign;
    int placed;
    int8_t unused[OPERATORS];
    int8_t signs[MAX_NUMBERS + 1]; /* by gap; the spare ones leave no padding */
} expression;

typedef struct {
    expression sum;
    amount values[MAX_NUMBERS]; /* up to each number */
    int64_t largest, smallest;  /* of all arrangements */
    bool seeks_smallest;
    bool prints_as_real;
    int refused; /* an operator, or OPERATORS for none */
} world;

typedef struct {
    bool swaps_counts;
    bool never_takes_back;
    bool rounds_down, keeps_fractions, quotient_loses_sign;
    bool has_precedence;
    int64_t first_largest, first_smallest;
    bool new_largest_skips_smallest;
    bool first_smallest_is_real;
    bool prints_smallest_first;
} rulebook;

#endif
