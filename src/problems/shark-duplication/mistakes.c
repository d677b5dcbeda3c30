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
    SG_MISTAKE("one-fish-a-cell", PHASE_START, SG_SET(place, replace_fish)),
    SG_MISTAKE("heading-from-zero", PHASE_START, SG_SET(heading_offset, 1)),
    SG_MISTAKE("copy-after-move", PHASE_COPY, SG_SET(after_swim, copy)),
    SG_MISTAKE("turn-clockwise", PHASE_SWIM, SG_SET(turn, 1)),
    SG_MISTAKE("turn-first", PHASE_SWIM, SG_SET(first_turns, 1)),
    SG_MISTAKE("seven-headings", PHASE_SWIM, SG_SET(headings_tried, HEADINGS - 1)),
    SG_MISTAKE("heading-not-kept", PHASE_SWIM, SG_SET(takes_new_heading, false)),
    SG_MISTAKE("stuck-fish-vanish", PHASE_SWIM, SG_SET(stuck_fish_stay, false)),
    SG_MISTAKE("stuck-fish-turned", PHASE_SWIM, SG_SET(stuck_turns, HEADINGS - 1)),
    SG_MISTAKE("fish-ignore-shark", PHASE_SWIM, SG_SET(shark_blocks, false)),
    SG_MISTAKE("fish-ignore-scent", PHASE_SWIM, SG_SET(scent_blocks, false)),
    SG_MISTAKE("fish-move-twice", PHASE_SWIM, SG_SET(swim, swim_in_place)),
    SG_MISTAKE("route-order", PHASE_HUNT, SG_SET(step_order, vertical_first)),
    SG_MISTAKE("route-clockwise", PHASE_HUNT, SG_SET(step_order, clockwise)),
    SG_MISTAKE("last-route-wins", PHASE_HUNT, SG_SET(first_tie_wins, false)),
    SG_MISTAKE("no-revisit", PHASE_HUNT, SG_SET(allows, enters_once)),
    SG_FORM("no-revisit", 2, PHASE_HUNT, SG_SET(allows, never_turns_back)),
    SG_MISTAKE("count-twice", PHASE_HUNT, SG_SET(step_counts, every_entry_counts)),
    SG_MISTAKE("unmarked-early", PHASE_HUNT, SG_SET(step_counts, counts_once_unmarked)),
    SG_MISTAKE("count-cells", PHASE_HUNT, SG_SET(most_worth, 1)),
    SG_MISTAKE("start-not-counted", PHASE_HUNT, SG_SET(start_counts, false)),
    SG_MISTAKE("eat-at-start", PHASE_HUNT, SG_SET(before_route, eat_where_it_is)),
    SG_MISTAKE("stay-when-no-fish", PHASE_HUNT, SG_SET(least_score, 1)),
    SG_MISTAKE("scent-everywhere", PHASE_HUNT, SG_SET(least_scenting_meal, 0)),
    SG_MISTAKE("scent-short", PHASE_FADE, SG_SET(scent_rounds, 1)),
    SG_MISTAKE("scent-long", PHASE_FADE, SG_SET(scent_rounds, 3)),
    SG_MISTAKE("scent-forever", PHASE_FADE, SG_SET(scent_rounds, MAX_ROUNDS)),
    SG_MISTAKE("scent-not-renewed", PHASE_FADE, SG_SET(renews_scent, false)),
    SG_MISTAKE("no-copy-on-shark", PHASE_APPEAR, SG_SET(appears_on_shark, false)),
};
