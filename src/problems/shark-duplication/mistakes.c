#include "internal.h"

#include <string.h>

static void replace_fish(world *now, int cell, int heading)
{
    memset(now->fish.count[cell], 0, sizeof now->fish.count[cell]);
    now->fish.count[cell][heading] = 1;
}

static void swim_in_place(const rulebook *rules, world *now)
{
    for (int cell = 0; cell < CELLS; cell++) {
        int64_t leaving[HEADINGS];
        memcpy(leaving, now->fish.count[cell], sizeof leaving);
        memset(now->fish.count[cell], 0, sizeof leaving);
        sg_shark_duplication_swim_from(rules, now, cell, leaving);
    }
}

static void eat_where_it_is(const rulebook *rules, world *now)
{
    if (fish_in(&now->fish, now->shark))
        sg_shark_duplication_eat(rules, now, now->shark);
}

/* In three steps, only the last can enter a cell again, and only the second can be the start. */
static bool enters_once(const route *path)
{
    return enters_anew(path, ROUTE_STEPS);
}

static bool never_turns_back(const route *path)
{
    return enters_once(path) && path->cells[2] != path->cells[0];
}

static bool every_entry_counts(const rulebook *rules, const route *path, int step)
{
    (void)rules, (void)path, (void)step;
    return true;
}

/* A search that unmarks each cell as it backs out of it. The first route to enter a cell again
 * takes away the mark of its first step too, so all the later ones count that cell twice. */
static bool counts_once_unmarked(const rulebook *rules, const route *path, int step)
{
    if (enters_anew(path, step))
        return true;
    const int *heading = rules->step_order;
    while (ahead(path->cells[1], *heading) == OUTSIDE)
        heading++;
    return path->cells[2] != ahead(path->cells[1], *heading);
}

static const int vertical_first[SHARK_HEADINGS] = {UP, DOWN, LEFT, RIGHT};
static const int clockwise[SHARK_HEADINGS] = {UP, RIGHT, DOWN, LEFT};

SG_PATCH(one_fish_a_cell, place, replace_fish)
SG_PATCH(heading_from_zero, heading_offset, 1)
SG_PATCH(copy_after_move, after_swim, sg_shark_duplication_copy)
SG_PATCH(turn_clockwise, turn, 1)
SG_PATCH(turn_first, first_turns, 1)
SG_PATCH(seven_headings, headings_tried, HEADINGS - 1)
SG_PATCH(heading_not_kept, takes_new_heading, false)
SG_PATCH(stuck_fish_vanish, stuck_fish_stay, false)
SG_PATCH(stuck_fish_turned, stuck_turns, HEADINGS - 1)
SG_PATCH(fish_ignore_shark, shark_blocks, false)
SG_PATCH(fish_ignore_scent, scent_blocks, false)
SG_PATCH(fish_move_twice, swim, swim_in_place)
SG_PATCH(route_order, step_order, vertical_first)
SG_PATCH(route_clockwise, step_order, clockwise)
SG_PATCH(last_route_wins, first_tie_wins, false)
SG_PATCH(no_revisit, allows, enters_once)
SG_PATCH(no_return, allows, never_turns_back)
SG_PATCH(count_twice, step_counts, every_entry_counts)
SG_PATCH(unmarked_early, step_counts, counts_once_unmarked)
SG_PATCH(count_cells, most_worth, 1)
SG_PATCH(start_not_counted, start_counts, false)
SG_PATCH(eat_at_start, before_route, eat_where_it_is)
SG_PATCH(stay_when_no_fish, least_score, 1)
SG_PATCH(scent_everywhere, least_scenting_meal, 0)
SG_PATCH(scent_short, scent_rounds, 1)
SG_PATCH(scent_long, scent_rounds, 3)
SG_PATCH(scent_forever, scent_rounds, MAX_ROUNDS)
SG_PATCH(scent_not_renewed, renews_scent, false)
SG_PATCH(no_copy_on_shark, appears_on_shark, false)

static const sg_mistake mistakes[] = {
    {"one-fish-a-cell", 1, PHASE_START, one_fish_a_cell},
    {"heading-from-zero", 1, PHASE_START, heading_from_zero},
    {"copy-after-move", 1, PHASE_COPY, copy_after_move},
    {"turn-clockwise", 1, PHASE_SWIM, turn_clockwise},
    {"turn-first", 1, PHASE_SWIM, turn_first},
    {"seven-headings", 1, PHASE_SWIM, seven_headings},
    {"heading-not-kept", 1, PHASE_SWIM, heading_not_kept},
    {"stuck-fish-vanish", 1, PHASE_SWIM, stuck_fish_vanish},
    {"stuck-fish-turned", 1, PHASE_SWIM, stuck_fish_turned},
    {"fish-ignore-shark", 1, PHASE_SWIM, fish_ignore_shark},
    {"fish-ignore-scent", 1, PHASE_SWIM, fish_ignore_scent},
    {"fish-move-twice", 1, PHASE_SWIM, fish_move_twice},
    {"route-order", 1, PHASE_HUNT, route_order},
    {"route-clockwise", 1, PHASE_HUNT, route_clockwise},
    {"last-route-wins", 1, PHASE_HUNT, last_route_wins},
    {"no-revisit", 1, PHASE_HUNT, no_revisit},
    {"no-revisit", 2, PHASE_HUNT, no_return},
    {"count-twice", 1, PHASE_HUNT, count_twice},
    {"unmarked-early", 1, PHASE_HUNT, unmarked_early},
    {"count-cells", 1, PHASE_HUNT, count_cells},
    {"start-not-counted", 1, PHASE_HUNT, start_not_counted},
    {"eat-at-start", 1, PHASE_HUNT, eat_at_start},
    {"stay-when-no-fish", 1, PHASE_HUNT, stay_when_no_fish},
    {"scent-everywhere", 1, PHASE_HUNT, scent_everywhere},
    {"scent-short", 1, PHASE_FADE, scent_short},
    {"scent-long", 1, PHASE_FADE, scent_long},
    {"scent-forever", 1, PHASE_FADE, scent_forever},
    {"scent-not-renewed", 1, PHASE_FADE, scent_not_renewed},
    {"no-copy-on-shark", 1, PHASE_APPEAR, no_copy_on_shark},
};

const sg_mistakes sg_shark_duplication_mistakes = {mistakes, SG_COUNT(mistakes)};
