#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("up-to-three", PHASE_BUILD, SG_SET(fewest_walls, 0)),
    SG_MISTAKE("wall-on-virus", PHASE_BUILD, SG_SET(builds_on_viruses, true)),
    SG_MISTAKE("column-not-reset", PHASE_BUILD, SG_SET(columns_never_fall, true)),
    SG_MISTAKE("last-cell-missed", PHASE_BUILD, SG_SET(skips_last_empty, true)),
    SG_MISTAKE("diagonal-spread", PHASE_SPREAD, SG_SET(spreads_diagonally, true)),
    SG_MISTAKE("first-virus-only", PHASE_SPREAD, SG_SET(only_first_spreads, true)),
    SG_MISTAKE("spreads-once", PHASE_SPREAD, SG_SET(spreads_once, true)),
    SG_MISTAKE("edges-spared", PHASE_SPREAD, SG_SET(spares_first_edges, true)),
    SG_FORM("edges-spared", 2, PHASE_SPREAD, SG_SET(spares_last_edges, true)),
    SG_MISTAKE("walls-count-as-safe", PHASE_COUNT, SG_SET(new_walls_are_safe, true)),
    SG_MISTAKE("all-walls-safe", PHASE_COUNT, SG_SET(new_walls_are_safe, true),
               SG_SET(old_walls_are_safe, true)),
    SG_MISTAKE("largest-region", PHASE_COUNT, SG_SET(only_largest_region, true)),
};
