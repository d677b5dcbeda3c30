#include "internal.h"

static int order_met(const world *now, int prey)
{
    (void)now;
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
    return rows_plus_columns(&now->sea, now->sea.shark, now->seen.prey[prey]);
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
    (void)size;
    return FIRST_SIZE;
}

static void manhattan_for_time_too(void *rules)
{
    ((rulebook *)rules)->remoteness = ((rulebook *)rules)->seconds_to = straight_distance;
}

SG_PATCH(first_found, tie_rank, order_met)
SG_PATCH(left_before_top, tie_rank, left_then_top)
SG_PATCH(rightmost, tie_rank, top_then_right)
SG_PATCH(bottommost, tie_rank, bottom_then_left)
SG_PATCH(manhattan, remoteness, straight_distance)
SG_PATCH(smallest_first, remoteness, size_then_distance)
SG_PATCH(eats_equal, eating_margin, 0)
SG_PATCH(equal_blocks, passing_margin, -1)
SG_PATCH(through_bigger, passing_margin, SHARK)
SG_PATCH(nine_left_behind, left_behind, SHARK)
SG_PATCH(eats_itself, under_shark, SHARK)
SG_PATCH(count_not_reset, resets_count, false)
SG_PATCH(grow_late, meals_to_grow, one_more_than_its_size)
SG_PATCH(grow_every_two, meals_to_grow, always_two)

static const sg_mistake mistakes[] = {
    {"first-found", 1, PHASE_CHOOSE, first_found},
    {"left-before-top", 1, PHASE_CHOOSE, left_before_top},
    {"tie-reversed", 1, PHASE_CHOOSE, rightmost},
    {"tie-reversed", 2, PHASE_CHOOSE, bottommost},
    {"manhattan", 1, PHASE_CHOOSE, manhattan},
    {"manhattan", 2, PHASE_CHOOSE, manhattan_for_time_too},
    {"smallest-first", 1, PHASE_CHOOSE, smallest_first},
    {"eats-equal", 1, PHASE_CHOOSE, eats_equal},
    {"equal-blocks", 1, PHASE_CHOOSE, equal_blocks},
    {"through-bigger", 1, PHASE_CHOOSE, through_bigger},
    {"nine-left-behind", 1, PHASE_SWIM, nine_left_behind},
    {"eats-itself", 1, PHASE_SWIM, eats_itself},
    {"count-not-reset", 1, PHASE_GROW, count_not_reset},
    {"grow-late", 1, PHASE_GROW, grow_late},
    {"grow-every-two", 1, PHASE_GROW, grow_every_two},
};

const sg_mistakes sg_baby_shark_mistakes = {mistakes, SG_COUNT(mistakes)};
