#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("top-row-unused", PHASE_CHOOSE, SG_SET(top_margin, 1)),
    SG_MISTAKE("left-column-unused", PHASE_CHOOSE, SG_SET(left_margin, 1)),
    SG_MISTAKE("far-edges-unused", PHASE_CHOOSE, SG_SET(bottom_margin, 1), SG_SET(right_margin, 1)),
    SG_MISTAKE("bottom-row-unused", PHASE_CHOOSE, SG_SET(bottom_margin, 1)),
    SG_MISTAKE("right-column-unused", PHASE_CHOOSE, SG_SET(right_margin, 1)),
    SG_MISTAKE("equal-sides", PHASE_CHOOSE, SG_SET(sides_may_differ, false)),
    SG_MISTAKE("border-only", PHASE_DIVIDE, SG_SET(inside, NO_INSIDE)),
    SG_MISTAKE("flood-fill", PHASE_DIVIDE, SG_SET(inside, FLOODED_INSIDE)),
    SG_MISTAKE("tips-run-on", PHASE_DIVIDE, SG_SET(tips_run_on, true)),
    SG_MISTAKE("left-row-to-1", PHASE_DIVIDE, SG_SET(beside_left, 1)),
    SG_MISTAKE("top-column-to-2", PHASE_DIVIDE, SG_SET(above_top, 2)),
    SG_MISTAKE("right-row-to-4", PHASE_DIVIDE, SG_SET(beside_right, 4)),
    SG_MISTAKE("bottom-column-to-3", PHASE_DIVIDE, SG_SET(below_bottom, 3)),
    SG_MISTAKE("fifth-not-compared", PHASE_COUNT, SG_SET(last_compared, DISTRICTS - 1)),
};
