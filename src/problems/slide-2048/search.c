/* Tries every sequence of moves, depth first. */
#include "model.h"

/* Twice the boards of the longest mistaken search. */
enum { SEARCH_BUDGET = 2 * (1 << 2 * (MOST_MISTAKEN_MOVES + 1)) / 3 };

static const plan no_plan = {.rank = NO_OUTCOME};

static bool is_tried(const rulebook *rules, progress so_far, int direction)
{
    return (rules->directions >> direction & 1) &&
           (rules->may_repeat || direction != so_far.last_direction) &&
           (rules->may_reverse || (direction ^ 1) != so_far.last_direction);
}

static bool may_move(const rulebook *rules, progress so_far, int direction, effect done)
{
    return so_far.moves < rules->moves && is_tried(rules, so_far, direction) &&
           (done.highest_merged != GAP ||
            (rules->may_only_slide && (done.changed || rules->may_idle)));
}

/* A move that changes nothing leads to no new board, unless it makes another move legal. */
static bool is_followed(const rulebook *rules, effect done)
{
    if (done.highest_merged != GAP)
        return true;
    bool order_matters = !rules->may_repeat || !rules->may_reverse;
    return rules->may_only_slide && (done.changed || (rules->may_idle && order_matters));
}

static sg_situations situations_of_move(progress so_far, int direction, effect done)
{
    return (sg_situations)1 << (MET_NEEDS_UP + direction) |
           (sg_situations)(direction == so_far.last_direction) << MET_NEEDS_REPEAT |
           (sg_situations)(done.highest_merged == GAP) << MET_NEEDS_PLAIN_SLIDE |
           (sg_situations)(so_far.moves + 1 == 2) << MET_NEEDS_TWO_MOVES |
           (sg_situations)(so_far.moves + 1 == MOVES) << MET_NEEDS_FIVE_MOVES;
}

static plan best_plan(const rulebook *rules, const board *now, progress so_far, sg_run *run);

/* A shortest best plan among those that start in `direction`. */
static plan try_move(const rulebook *rules, const board *now, progress so_far, int direction,
                     sg_run *run)
{
    if (!is_tried(rules, so_far, direction) || !sg_next_position(run))
        return no_plan;
    board next = *now;
    effect done = move(rules, &next, direction, run);
    if (!is_followed(rules, done))
        return no_plan;
    progress further = {so_far.moves + 1, direction, SG_MAX(so_far.rank, done.highest_merged)};
    plan best = best_plan(rules, &next, further, run);
    best.directions[so_far.moves] = direction;
    best.needs |= situations_of_move(so_far, direction, done);
    return best;
}

static plan better_of(plan a, plan b)
{
    if (a.rank != b.rank)
        return a.rank > b.rank ? a : b;
    plan shorter = a.length <= b.length ? a : b;
    shorter.needs = a.needs & b.needs;
    return shorter;
}

static plan best_plan(const rulebook *rules, const board *now, progress so_far, sg_run *run)
{
    plan stop = {.rank = so_far.rank, .length = so_far.moves};
    if (so_far.moves == rules->moves)
        return stop;
    plan best = rules->may_stop_early ? stop : no_plan;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        best = better_of(best, try_move(rules, now, so_far, direction, run));
    return best;
}
