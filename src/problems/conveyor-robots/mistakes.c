#include "model.h"

static void stay_on(simulation *sim) {}

static void walk_then_unload(simulation *sim)
{
    bool carried = sim->now.robot[sim->now.exit];
    sim->rules->walk_in_order(sim);
    if (carried)
        unload_carried(sim);
}

static int top_only(const simulation *sim)
{
    return sim->now.exit + 1;
}

static void walk_upwards_once(simulation *sim)
{
    for (int from = 0; from < sim->now.exit; from++)
        if (sim->now.robot[from] && try_walking(sim, from))
            from++;
}

static void walk_upwards_and_on(simulation *sim)
{
    for (int from = 0; from < sim->now.exit; from++)
        if (sim->now.robot[from])
            try_walking(sim, from);
}

static bool exactly(int worn, int k)
{
    return worn == k;
}

static bool more_than(int worn, int k)
{
    return worn > k;
}

#define KEEP_WALKERS(loop, block_loading)                                                          \
    SG_SET(walked_to_exit, stay_on), SG_SET(robot_loop, loop),                                     \
        SG_SET(robots_block_loading, block_loading)

static const sg_mistake mistakes[] = {
    SG_MISTAKE("late-unload", PHASE_TURN, SG_SET(carried_to_exit, stay_on),
               SG_SET(walk, walk_then_unload)),
    SG_MISTAKE("robots-not-carried", PHASE_TURN, SG_SET(robot_shift, 0)),
    SG_MISTAKE("belt-backwards", PHASE_TURN, SG_SET(cell_shift, -1)),
    SG_MISTAKE("exit-one-late", PHASE_TURN, SG_SET(exit_offset, 1)),
    SG_MISTAKE("ghost-robot", PHASE_WALK, KEEP_WALKERS(top_only, false)),
    SG_FORM("ghost-robot", 2, PHASE_WALK, KEEP_WALKERS(top_only, true)),
    SG_MISTAKE("rides-underneath", PHASE_WALK, KEEP_WALKERS(cell_count, false)),
    SG_FORM("rides-underneath", 2, PHASE_WALK, KEEP_WALKERS(cell_count, true)),
    SG_MISTAKE("youngest-first", PHASE_WALK, SG_SET(walk_in_order, walk_upwards_once)),
    SG_FORM("youngest-first", 2, PHASE_WALK, SG_SET(walk_in_order, walk_upwards_and_on)),
    SG_MISTAKE("walk-through", PHASE_WALK, SG_SET(robots_block_walking, false)),
    SG_MISTAKE("needs-two", PHASE_WALK, SG_SET(walk_needs, 2)),
    SG_MISTAKE("last-cell-free", PHASE_WALK, SG_SET(exit_wears, false)),
    SG_MISTAKE("walk-free", PHASE_WALK, SG_SET(walk_wear, 0)),
    SG_MISTAKE("stops-short", PHASE_WALK, SG_SET(walks_to_exit, false)),
    SG_MISTAKE("walk-first", PHASE_WALK,
               SG_SET(order, {PHASE_WALK, PHASE_TURN, PHASE_LOAD, PHASE_COUNT})),
    SG_MISTAKE("load-first", PHASE_LOAD,
               SG_SET(order, {PHASE_LOAD, PHASE_TURN, PHASE_WALK, PHASE_COUNT})),
    SG_MISTAKE("loads-worn-cell", PHASE_LOAD, SG_SET(load_needs, 0)),
    SG_MISTAKE("count-from-zero", PHASE_COUNT, SG_SET(answer_offset, -1)),
    SG_MISTAKE("one-step-more", PHASE_COUNT, SG_SET(answer_offset, 1)),
    SG_MISTAKE("exactly-k", PHASE_COUNT, SG_SET(enough, exactly)),
    SG_MISTAKE("more-than-k", PHASE_COUNT, SG_SET(enough, more_than)),
    SG_MISTAKE("counts-top-only", PHASE_COUNT, SG_SET(counted_rows, 1)),
    SG_MISTAKE("count-before-load", PHASE_COUNT,
               SG_SET(order, {PHASE_TURN, PHASE_WALK, PHASE_COUNT, PHASE_LOAD})),
};
