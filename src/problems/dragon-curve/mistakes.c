#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("start-swapped", PHASE_DRAW, SG_SET(start_swapped, true)),
    SG_MISTAKE("y-grows-upward", PHASE_DRAW, SG_SET(y_grows_upward, true)),
    SG_MISTAKE("turn-other-way", PHASE_DRAW, SG_SET(copy_turn, DIRECTIONS - 1)),
    SG_MISTAKE("not-reversed", PHASE_DRAW, SG_SET(copy_reversed, false)),
    SG_MISTAKE("one-generation-short", PHASE_DRAW, SG_SET(extra_generations, -1)),
    SG_MISTAKE("one-generation-more", PHASE_DRAW, SG_SET(extra_generations, 1)),
    SG_MISTAKE("start-unmarked", PHASE_DRAW, SG_SET(holds_start, false)),
    SG_MISTAKE("end-unmarked", PHASE_DRAW, SG_SET(holds_end, false)),
    SG_MISTAKE("sides-needed", PHASE_COUNT, SG_SET(needs_sides, true)),
    SG_MISTAKE("one-curve-a-square", PHASE_COUNT, SG_SET(needs_one_curve, true)),
    SG_MISTAKE("grid-ends-at-99", PHASE_COUNT, SG_SET(last_corner, LAST - 1)),
    SG_MISTAKE("grid-starts-at-1", PHASE_COUNT, SG_SET(first_corner, 1)),
};
