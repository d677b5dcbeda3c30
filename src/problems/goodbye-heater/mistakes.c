#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("wind-adds-up", PHASE_BLOW, SG_SET(routes_add_up, true)),
    SG_MISTAKE("forward-then-aside", PHASE_BLOW, SG_SET(aside_first, false)),
    SG_MISTAKE("diagonals-ignore-walls", PHASE_BLOW, SG_SET(diagonals_see_walls, false)),
    SG_MISTAKE("one-sided-walls", PHASE_BLOW, SG_SET(walls_two_sided, false)),
    SG_MISTAKE("mix-through-walls", PHASE_MIX, SG_SET(walls_stop_mixing, false)),
    SG_MISTAKE("mix-in-place", PHASE_MIX, SG_SET(mixes_at_once, false)),
    SG_MISTAKE("corners-twice", PHASE_COOL, SG_SET(corner_coolings, 2)),
    SG_MISTAKE("corners-not-cooled", PHASE_COOL, SG_SET(corner_coolings, 0)),
    SG_MISTAKE("below-zero", PHASE_COOL, SG_SET(stops_at_zero, false)),
    SG_MISTAKE("above-k", PHASE_CHECK, SG_SET(margin, 1)),
    SG_MISTAKE("one-check-enough", PHASE_CHECK, SG_SET(one_check_is_enough, true)),
    SG_MISTAKE("round-limit", PHASE_CHECK, SG_SET(last_round, MAX_ROUNDS - 1)),
};
