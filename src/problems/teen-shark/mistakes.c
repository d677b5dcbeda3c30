#include "internal.h"

static int keep_counting_from_one(int given)
{
    return given % HEADINGS;
}

static int mirror_heading(int given)
{
    return (HEADINGS + 1 - given) % HEADINGS;
}

static int accumulated_turns(int attempt)
{
    return attempt * (attempt + 1) / 2;
}

static void swim_in_reading_order(const rulebook *rules, sea *now, swim_log *log)
{
    const sea start = *now;
    for (int cell = 0; cell < CELLS; cell++)
        if (start.fish_at[cell] != NO_FISH)
            sg_teen_shark_swim_one(rules, now, start.fish_at[cell], log);
}

/* The scan for a fish goes on after its move, and may meet it again. */
static void swim_whenever_found(const rulebook *rules, sea *now, swim_log *log)
{
    for (int fish = 1; fish <= FISH; fish++)
        for (int cell = 0; cell < CELLS; cell++)
            if (now->fish_at[cell] == fish)
                sg_teen_shark_swim_one(rules, now, fish, log);
}

static prey_list nearest_fish(const sea *now, prey_list ahead)
{
    (void)now;
    return (prey_list){1, {ahead.cells[0]}};
}

static prey_list highest_fish(const sea *now, prey_list ahead)
{
    int best = ahead.cells[0];
    for (int i = 1; i < ahead.count; i++)
        if (now->fish_at[ahead.cells[i]] > now->fish_at[best])
            best = ahead.cells[i];
    return (prey_list){1, {best}};
}

static int score_before_meal(const sea *now)
{
    return now->score_before_meal;
}

SG_PATCH(heading_off_by_one, read_heading, keep_counting_from_one)
SG_PATCH(turn_clockwise, turn, HEADINGS - 1)
SG_PATCH(turns_accumulate, turns_at_attempt, accumulated_turns)
SG_PATCH(heading_not_kept, keeps_new_heading, false)
SG_PATCH(headings_stay, headings_travel, false)
SG_PATCH(no_empty_cells, enters_empty_cells, false)
SG_PATCH(fish_ignore_shark, shark_blocks, false)
SG_PATCH(row_order, swim, swim_in_reading_order)
SG_PATCH(swims_again, swim, swim_whenever_found)
SG_PATCH(sixteen_stays, last_swimmer, FISH - 1)
SG_PATCH(stop_at_gap, passes_gaps, false)
SG_PATCH(nearest_only, worth_trying, nearest_fish)
SG_PATCH(two_cells, reach, 2)
SG_PATCH(greedy, worth_trying, highest_fish)
SG_PATCH(shark_keeps_heading, takes_heading, false)
SG_PATCH(first_fish_free, first_counted_meal, 2)
SG_PATCH(last_fish_lost, last_counted_meal, FISH - 1)
SG_PATCH(last_meal_lost, final_score, score_before_meal)

/* In a clockwise table, the next heading is a turn the other way too. */
static void headings_clockwise(void *rules)
{
    ((rulebook *)rules)->read_heading = mirror_heading;
    turn_clockwise(rules);
}

static const sg_mistake mistakes[] = {
    {"heading-off-by-one", 1, PHASE_START, heading_off_by_one},
    {"headings-clockwise", 1, PHASE_START, headings_clockwise},
    {"first-fish-free", 1, PHASE_ENTER, first_fish_free},
    {"turn-clockwise", 1, PHASE_SWIM, turn_clockwise},
    {"turns-accumulate", 1, PHASE_SWIM, turns_accumulate},
    {"heading-not-kept", 1, PHASE_SWIM, heading_not_kept},
    {"headings-stay", 1, PHASE_SWIM, headings_stay},
    {"no-empty-cells", 1, PHASE_SWIM, no_empty_cells},
    {"fish-ignore-shark", 1, PHASE_SWIM, fish_ignore_shark},
    {"row-order", 1, PHASE_SWIM, row_order},
    {"swims-again", 1, PHASE_SWIM, swims_again},
    {"sixteen-stays", 1, PHASE_SWIM, sixteen_stays},
    {"stop-at-gap", 1, PHASE_HUNT, stop_at_gap},
    {"nearest-only", 1, PHASE_HUNT, nearest_only},
    {"two-cells", 1, PHASE_HUNT, two_cells},
    {"greedy", 1, PHASE_HUNT, greedy},
    {"shark-keeps-heading", 1, PHASE_HUNT, shark_keeps_heading},
    {"last-fish-lost", 1, PHASE_END, last_fish_lost},
    {"last-meal-lost", 1, PHASE_END, last_meal_lost},
};

const sg_mistakes sg_teen_shark_mistakes = {mistakes, SG_COUNT(mistakes)};
