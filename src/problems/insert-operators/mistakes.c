#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("counts-swapped", PHASE_START, SG_SET(swaps_counts, true)),
    SG_MISTAKE("never-taken-back", PHASE_APPLY, SG_SET(never_takes_back, true)),
    SG_MISTAKE("floor-division", PHASE_APPLY, SG_SET(rounds_down, true)),
    SG_MISTAKE("real-division", PHASE_APPLY, SG_SET(keeps_fractions, true),
               SG_SET(rounds_down, false)),
    SG_MISTAKE("quotient-loses-sign", PHASE_APPLY, SG_SET(quotient_loses_sign, true),
               SG_SET(rounds_down, false)),
    SG_MISTAKE("precedence", PHASE_APPLY, SG_SET(has_precedence, true)),
    SG_MISTAKE("max-from-zero", PHASE_LARGEST, SG_SET(first_largest, 0)),
    SG_MISTAKE("min-first", PHASE_LARGEST, SG_SET(prints_smallest_first, true)),
    SG_MISTAKE("min-from-zero", PHASE_SMALLEST, SG_SET(first_smallest, 0)),
    SG_MISTAKE("small-bounds", PHASE_SMALLEST, SG_SET(first_largest, -HUGE_RESULT),
               SG_SET(first_smallest, HUGE_RESULT)),
    SG_MISTAKE("else-if", PHASE_SMALLEST, SG_SET(new_largest_skips_smallest, true),
               SG_SET(first_smallest, MAX_RESULT)),
    SG_MISTAKE("float-bound", PHASE_SMALLEST, SG_SET(first_smallest_is_real, true),
               SG_SET(first_smallest, MAX_RESULT)),
};
