#include "internal.h"

#include <string.h>

static void stay_on(simulation *sim)
{
    (void)sim;
}

static void walk_then_unload(simulation *sim)
{
    bool carried = sim->now.robot[sim->now.exit];
    sim->rules->walk_in_order(sim);
    if (carried)
        sg_conveyor_robots_unload_carried(sim);
}

static void late_unload(void *rules)
{
    rulebook *book = rules;
    book->carried_to_exit = stay_on;
    book->walk = walk_then_unload;
}

static int top_only(const simulation *sim)
{
    return sim->now.exit + 1;
}

static void keep_walkers(rulebook *rules, int (*loop)(const simulation *), bool block_loading)
{
    rules->walked_to_exit = stay_on;
    rules->robot_loop = loop;
    rules->robots_block_loading = block_loading;
}

static void ghost_robot(void *rules)
{
    keep_walkers(rules, top_only, false);
}

static void ghost_robot_blocks(void *rules)
{
    keep_walkers(rules, top_only, true);
}

static void rides_underneath(void *rules)
{
    keep_walkers(rules, cell_count, false);
}

static void rides_underneath_and_blocks(void *rules)
{
    keep_walkers(rules, cell_count, true);
}

static void walk_upwards_once(simulation *sim)
{
    for (int from = 0; from < sim->now.exit; from++)
        if (sim->now.robot[from] && sg_conveyor_robots_try_walking(sim, from))
            from++;
}

static void walk_upwards_and_on(simulation *sim)
{
    for (int from = 0; from < sim->now.exit; from++)
        if (sim->now.robot[from])
            sg_conveyor_robots_try_walking(sim, from);
}

static void set_order(rulebook *rules, const int order[PHASES_A_STEP])
{
    memcpy(rules->order, order, sizeof rules->order);
}

static void walk_first(void *rules)
{
    set_order(rules, (const int[]){PHASE_WALK, PHASE_TURN, PHASE_LOAD, PHASE_COUNT});
}

static void load_first(void *rules)
{
    set_order(rules, (const int[]){PHASE_LOAD, PHASE_TURN, PHASE_WALK, PHASE_COUNT});
}

static void count_before_load(void *rules)
{
    set_order(rules, (const int[]){PHASE_TURN, PHASE_WALK, PHASE_COUNT, PHASE_LOAD});
}

static bool exactly(int worn, int k)
{
    return worn == k;
}

static bool more_than(int worn, int k)
{
    return worn > k;
}

SG_PATCH(robots_not_carried, robot_shift, 0)
SG_PATCH(belt_backwards, cell_shift, -1)
SG_PATCH(exit_one_late, exit_offset, 1)
SG_PATCH(youngest_first, walk_in_order, walk_upwards_once)
SG_PATCH(youngest_walks_on, walk_in_order, walk_upwards_and_on)
SG_PATCH(walk_through, robots_block_walking, false)
SG_PATCH(needs_two, walk_needs, 2)
SG_PATCH(last_cell_free, exit_wears, false)
SG_PATCH(walk_free, walk_wear, 0)
SG_PATCH(stops_short, walks_to_exit, false)
SG_PATCH(loads_worn_cell, load_needs, 0)
SG_PATCH(count_from_zero, answer_offset, -1)
SG_PATCH(one_step_more, answer_offset, 1)
SG_PATCH(exactly_k, enough, exactly)
SG_PATCH(more_than_k, enough, more_than)
SG_PATCH(counts_top_only, counted_rows, 1)

static const sg_mistake mistakes[] = {
    {"late-unload", 1, PHASE_TURN, late_unload},
    {"robots-not-carried", 1, PHASE_TURN, robots_not_carried},
    {"belt-backwards", 1, PHASE_TURN, belt_backwards},
    {"exit-one-late", 1, PHASE_TURN, exit_one_late},
    {"ghost-robot", 1, PHASE_WALK, ghost_robot},
    {"ghost-robot", 2, PHASE_WALK, ghost_robot_blocks},
    {"rides-underneath", 1, PHASE_WALK, rides_underneath},
    {"rides-underneath", 2, PHASE_WALK, rides_underneath_and_blocks},
    {"youngest-first", 1, PHASE_WALK, youngest_first},
    {"youngest-first", 2, PHASE_WALK, youngest_walks_on},
    {"walk-through", 1, PHASE_WALK, walk_through},
    {"needs-two", 1, PHASE_WALK, needs_two},
    {"last-cell-free", 1, PHASE_WALK, last_cell_free},
    {"walk-free", 1, PHASE_WALK, walk_free},
    {"stops-short", 1, PHASE_WALK, stops_short},
    {"walk-first", 1, PHASE_WALK, walk_first},
    {"load-first", 1, PHASE_LOAD, load_first},
    {"loads-worn-cell", 1, PHASE_LOAD, loads_worn_cell},
    {"count-from-zero", 1, PHASE_COUNT, count_from_zero},
    {"one-step-more", 1, PHASE_COUNT, one_step_more},
    {"exactly-k", 1, PHASE_COUNT, exactly_k},
    {"more-than-k", 1, PHASE_COUNT, more_than_k},
    {"counts-top-only", 1, PHASE_COUNT, counts_top_only},
    {"count-before-load", 1, PHASE_COUNT, count_before_load},
};

const sg_mistakes sg_conveyor_robots_mistakes = {mistakes, SG_COUNT(mistakes)};
