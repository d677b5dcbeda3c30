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
    {"late-unload",
     1,
     PHASE_TURN,
     {SG_SET(carried_to_exit, stay_on), SG_SET(walk, walk_then_unload)}},
    {"robots-not-carried", 1, PHASE_TURN, {SG_SET(robot_shift, 0)}},
    {"belt-backwards", 1, PHASE_TURN, {SG_SET(cell_shift, -1)}},
    {"exit-one-late", 1, PHASE_TURN, {SG_SET(exit_offset, 1)}},
    {"ghost-robot", 1, PHASE_WALK, {KEEP_WALKERS(top_only, false)}},
    {"ghost-robot", 2, PHASE_WALK, {KEEP_WALKERS(top_only, true)}},
    {"rides-underneath", 1, PHASE_WALK, {KEEP_WALKERS(cell_count, false)}},
    {"rides-underneath", 2, PHASE_WALK, {KEEP_WALKERS(cell_count, true)}},
    {"youngest-first", 1, PHASE_WALK, {SG_SET(walk_in_order, walk_upwards_once)}},
    {"youngest-first", 2, PHASE_WALK, {SG_SET(walk_in_order, walk_upwards_and_on)}},
    {"walk-through", 1, PHASE_WALK, {SG_SET(robots_block_walking, false)}},
    {"needs-two", 1, PHASE_WALK, {SG_SET(walk_needs, 2)}},
    {"last-cell-free", 1, PHASE_WALK, {SG_SET(exit_wears, false)}},
    {"walk-free", 1, PHASE_WALK, {SG_SET(walk_wear, 0)}},
    {"stops-short", 1, PHASE_WALK, {SG_SET(walks_to_exit, false)}},
    {"walk-first",
     1,
     PHASE_WALK,
     {SG_SET(order, {PHASE_WALK, PHASE_TURN, PHASE_LOAD, PHASE_COUNT})}},
    {"load-first",
     1,
     PHASE_LOAD,
     {SG_SET(order, {PHASE_LOAD, PHASE_TURN, PHASE_WALK, PHASE_COUNT})}},
    {"loads-worn-cell", 1, PHASE_LOAD, {SG_SET(load_needs, 0)}},
    {"count-from-zero", 1, PHASE_COUNT, {SG_SET(answer_offset, -1)}},
    {"one-step-more", 1, PHASE_COUNT, {SG_SET(answer_offset, 1)}},
    {"exactly-k", 1, PHASE_COUNT, {SG_SET(enough, exactly)}},
    {"more-than-k", 1, PHASE_COUNT, {SG_SET(enough, more_than)}},
    {"counts-top-only", 1, PHASE_COUNT, {SG_SET(counted_rows, 1)}},
    {"count-before-load",
     1,
     PHASE_COUNT,
     {SG_SET(order, {PHASE_TURN, PHASE_WALK, PHASE_COUNT, PHASE_LOAD})}},
};
