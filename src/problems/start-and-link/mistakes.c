#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("any-sizes", PHASE_JOIN, SG_SET(any_sizes, true)),
    SG_MISTAKE("first-split-only", PHASE_JOIN, SG_SET(fills_start_first, true),
               SG_SET(any_sizes, false)),
    SG_MISTAKE("one-direction", PHASE_JOIN, SG_SET(times_above, 1), SG_SET(times_below, 0)),
    SG_FORM("one-direction", 2, PHASE_JOIN, SG_SET(times_above, 0), SG_SET(times_below, 1)),
    SG_MISTAKE("assumed-symmetric", PHASE_JOIN, SG_SET(times_above, 2), SG_SET(times_below, 0)),
    SG_MISTAKE("counted-twice", PHASE_JOIN, SG_SET(times_a_pair, 2)),
    SG_MISTAKE("neighbours-only", PHASE_JOIN, SG_SET(only_neighbours, true)),
    SG_MISTAKE("no-abs", PHASE_COMPARE, SG_SET(keeps_sign, true)),
    SG_MISTAKE("small-start", PHASE_COMPARE, SG_SET(first_smallest, 100)),
    SG_FORM("small-start", 2, PHASE_COMPARE, SG_SET(first_smallest, 1000)),
};
