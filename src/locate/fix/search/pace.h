/* How much work a language gets through, which sets the sizes of the search's pieces. Work is
 * counted and never timed, so that the search is the same on every machine. */
#ifndef SG_LOCATE_FIX_SEARCH_PACE_H
#define SG_LOCATE_FIX_SEARCH_PACE_H

#include "locate/fix/source/dialect.h"

typedef struct {
    int64_t steps;       /* about a tenth of a second's: the budget where nothing better is known */
    size_t batch;        /* the most edits in one source */
    size_t lone_weight;  /* how many edits take as long as compiling one alone */
    int lone_cost;       /* what that adds to its cost */
    int opening_cost;    /* of taking an edit as the first of two */
    size_t first_survey; /* how many inputs the program is run on before its speed is known */
} sg_fix_pace;

static inline sg_fix_pace sg_pace_of(const sg_dialect *dialect)
{
    static const sg_fix_pace paces[] = {
        [SG_PYTHON_FAMILY] = {150000, 500, 10, 6, 4, 5},
        [SG_JAVA_FAMILY] = {2500000, 350, 60, 14, 10, 48},
        [SG_C_FAMILY] = {8000000, 800, 80, 10, 8, 48},
        [SG_CPP_FAMILY] = {3000000, 700, 250, 20, 14, 48},
    };
    return paces[dialect->family];
}

#endif
