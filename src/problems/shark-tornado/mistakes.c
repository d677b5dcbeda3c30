#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("spiral-clockwise", PHASE_MOVE, SG_SET(turn, SG_RIGHT_TURN)),
    SG_MISTAKE("last-leg-missing", PHASE_MOVE, SG_SET(walks_last_leg, false)),
    SG_MISTAKE("last-step-missing", PHASE_MOVE, SG_SET(enters_last_cell, false)),
    SG_MISTAKE("pattern-not-turned", PHASE_SCATTER, SG_SET(pattern_turns, false)),
    SG_MISTAKE("up-down-swapped", PHASE_SCATTER, SG_SET(mirrors_up_and_down, true)),
    SG_MISTAKE("shares-rounded", PHASE_SCATTER, SG_SET(rounding, 50)),
    SG_MISTAKE("shrinking-base", PHASE_SCATTER, SG_SET(base_shrinks, true)),
    SG_MISTAKE("alpha-55", PHASE_SCATTER, SG_SET(alpha, FIFTY_FIVE_PERCENT)),
    SG_MISTAKE("shares-rounded-together", PHASE_SCATTER, SG_SET(alpha, ALL_BUT_45_PERCENT)),
    SG_MISTAKE("lost-not-deducted", PHASE_SCATTER, SG_SET(alpha, REST_OF_KEPT_SHARES)),
    SG_MISTAKE("alpha-not-counted", PHASE_SCATTER, SG_SET(counts_lost_alpha, false)),
    SG_MISTAKE("sand-overwritten", PHASE_SCATTER, SG_SET(adds_to_cells, false)),
};
