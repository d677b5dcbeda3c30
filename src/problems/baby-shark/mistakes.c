#include "model.h"

static int order_met(const world *now, int prey)
{
    return prey;
}

static int left_then_top(const world *now, int prey)
{
    int cell = now->seen.prey[prey];
    return cell % now->sea.side * MAX_CELLS + cell;
}

static int top_then_right(const world *now, int prey)
{
    int cell = now->seen.prey[prey];
    return cell / now->sea.side * MAX_CELLS - cell;
}

static int bottom_then_left(const world *now, int prey)
{
    return -top_then_right(now, prey);
}

static int straight_distance(const world *now, int prey)
{
    return rows_plus_columns(now, now->seen.prey[prey]);
}

static int size_then_distance(const world *now, int prey)
{
    int cell = now->seen.prey[prey];
    return now->sea.fish[cell] * MAX_CELLS + now->seen.distance[cell];
}

static int one_more_than_its_size(int size)
{
    return size + 1;
}

static int always_two(int size)
{
    return FIRST_SIZE;
}

static const sg_mistake mistakes[] = {
    {"first-found", 1, PHASE_CHOOSE, {SG_SET(tie_rank, order_met)}},
    {"left-before-top", 1, PHASE_CHOOSE, {SG_SET(tie_rank, left_then_top)}},
    {"tie-reversed", 1, PHASE_CHOOSE, {SG_SET(tie_rank, top_then_right)}},
    {"tie-reversed", 2, PHASE_CHOOSE, {SG_SET(tie_rank, bottom_then_left)}},
    {"manhattan", 1, PHASE_CHOOSE, {SG_SET(remoteness, straight_distance)}},
    {"manhattan",
     2,
     PHASE_CHOOSE,
     {SG_SET(remoteness, straight_distance), SG_SET(seconds_to, straight_distance)}},
    {"smallest-first", 1, PHASE_CHOOSE, {SG_SET(remoteness, size_then_distance)}},
    {"eats-equal", 1, PHASE_CHOOSE, {SG_SET(eating_margin, 0)}},
    {"equal-blocks", 1, PHASE_CHOOSE, {SG_SET(passing_margin, -1)}},
    {"through-bigger", 1, PHASE_CHOOSE, {SG_SET(passing_margin, SHARK)}},
    {"nine-left-behind", 1, PHASE_SWIM, {SG_SET(left_behind, SHARK)}},
    {"eats-itself", 1, PHASE_SWIM, {SG_SET(under_shark, SHARK)}},
    {"count-not-reset", 1, PHASE_GROW, {SG_SET(resets_count, false)}},
    {"grow-late", 1, PHASE_GROW, {SG_SET(meals_to_grow, one_more_than_its_size)}},
    {"grow-every-two", 1, PHASE_GROW, {SG_SET(meals_to_grow, always_two)}},
};
