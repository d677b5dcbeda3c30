#include "model.h"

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
        swim_from(rules, now, cell, leaving);
    }
}

static void eat_where_it_is(const rulebook *rules, world *now)
{
    if (fish_in(&now->fish, now->shark))
        eat(rules, now, now->shark);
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

static const sg_mistake mistakes[] = {
    {"one-fish-a-cell", 1, PHASE_START, {SG_SET(place, replace_fish)}},
    {"heading-from-zero", 1, PHASE_START, {SG_SET(heading_offset, 1)}},
    {"copy-after-move", 1, PHASE_COPY, {SG_SET(after_swim, copy)}},
    {"turn-clockwise", 1, PHASE_SWIM, {SG_SET(turn, 1)}},
    {"turn-first", 1, PHASE_SWIM, {SG_SET(first_turns, 1)}},
    {"seven-headings", 1, PHASE_SWIM, {SG_SET(headings_tried, HEADINGS - 1)}},
    {"heading-not-kept", 1, PHASE_SWIM, {SG_SET(takes_new_heading, false)}},
    {"stuck-fish-vanish", 1, PHASE_SWIM, {SG_SET(stuck_fish_stay, false)}},
    {"stuck-fish-turned", 1, PHASE_SWIM, {SG_SET(stuck_turns, HEADINGS - 1)}},
    {"fish-ignore-shark", 1, PHASE_SWIM, {SG_SET(shark_blocks, false)}},
    {"fish-ignore-scent", 1, PHASE_SWIM, {SG_SET(scent_blocks, false)}},
    {"fish-move-twice", 1, PHASE_SWIM, {SG_SET(swim, swim_in_place)}},
    {"route-order", 1, PHASE_HUNT, {SG_SET(step_order, vertical_first)}},
    {"route-clockwise", 1, PHASE_HUNT, {SG_SET(step_order, clockwise)}},
    {"last-route-wins", 1, PHASE_HUNT, {SG_SET(first_tie_wins, false)}},
    {"no-revisit", 1, PHASE_HUNT, {SG_SET(allows, enters_once)}},
    {"no-revisit", 2, PHASE_HUNT, {SG_SET(allows, never_turns_back)}},
    {"count-twice", 1, PHASE_HUNT, {SG_SET(step_counts, every_entry_counts)}},
    {"unmarked-early", 1, PHASE_HUNT, {SG_SET(step_counts, counts_once_unmarked)}},
    {"count-cells", 1, PHASE_HUNT, {SG_SET(most_worth, 1)}},
    {"start-not-counted", 1, PHASE_HUNT, {SG_SET(start_counts, false)}},
    {"eat-at-start", 1, PHASE_HUNT, {SG_SET(before_route, eat_where_it_is)}},
    {"stay-when-no-fish", 1, PHASE_HUNT, {SG_SET(least_score, 1)}},
    {"scent-everywhere", 1, PHASE_HUNT, {SG_SET(least_scenting_meal, 0)}},
    {"scent-short", 1, PHASE_FADE, {SG_SET(scent_rounds, 1)}},
    {"scent-long", 1, PHASE_FADE, {SG_SET(scent_rounds, 3)}},
    {"scent-forever", 1, PHASE_FADE, {SG_SET(scent_rounds, MAX_ROUNDS)}},
    {"scent-not-renewed", 1, PHASE_FADE, {SG_SET(renews_scent, false)}},
    {"no-copy-on-shark", 1, PHASE_APPEAR, {SG_SET(appears_on_shark, false)}},
};
