#include "model.h"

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
            swim_one(rules, now, start.fish_at[cell], log);
}

/* The scan for a fish goes on after its move, and may meet it again. */
static void swim_whenever_found(const rulebook *rules, sea *now, swim_log *log)
{
    for (int fish = 1; fish <= FISH; fish++)
        for (int cell = 0; cell < CELLS; cell++)
            if (now->fish_at[cell] == fish)
                swim_one(rules, now, fish, log);
}

static prey_list nearest_fish(const sea *now, prey_list ahead)
{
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

static const sg_mistake mistakes[] = {
    SG_MISTAKE("heading-off-by-one", PHASE_START, SG_SET(read_heading, keep_counting_from_one)),
    /* In a clockwise table, the next heading is a turn the other way too. */
    SG_MISTAKE("headings-clockwise", PHASE_START, SG_SET(read_heading, mirror_heading),
               SG_SET(turn, HEADINGS - 1)),
    SG_MISTAKE("first-fish-free", PHASE_ENTER, SG_SET(first_counted_meal, 2)),
    SG_MISTAKE("turn-clockwise", PHASE_SWIM, SG_SET(turn, HEADINGS - 1)),
    SG_MISTAKE("turns-accumulate", PHASE_SWIM, SG_SET(turns_at_attempt, accumulated_turns)),
    SG_MISTAKE("heading-not-kept", PHASE_SWIM, SG_SET(keeps_new_heading, false)),
    SG_MISTAKE("headings-stay", PHASE_SWIM, SG_SET(headings_travel, false)),
    SG_MISTAKE("no-empty-cells", PHASE_SWIM, SG_SET(enters_empty_cells, false)),
    SG_MISTAKE("fish-ignore-shark", PHASE_SWIM, SG_SET(shark_blocks, false)),
    SG_MISTAKE("row-order", PHASE_SWIM, SG_SET(swim, swim_in_reading_order)),
    SG_MISTAKE("swims-again", PHASE_SWIM, SG_SET(swim, swim_whenever_found)),
    SG_MISTAKE("sixteen-stays", PHASE_SWIM, SG_SET(last_swimmer, FISH - 1)),
    SG_MISTAKE("stop-at-gap", PHASE_HUNT, SG_SET(passes_gaps, false)),
    SG_MISTAKE("nearest-only", PHASE_HUNT, SG_SET(worth_trying, nearest_fish)),
    SG_MISTAKE("two-cells", PHASE_HUNT, SG_SET(reach, 2)),
    SG_MISTAKE("greedy", PHASE_HUNT, SG_SET(worth_trying, highest_fish)),
    SG_MISTAKE("shark-keeps-heading", PHASE_HUNT, SG_SET(takes_heading, false)),
    SG_MISTAKE("last-fish-lost", PHASE_END, SG_SET(last_counted_meal, FISH - 1)),
    SG_MISTAKE("last-meal-lost", PHASE_END, SG_SET(final_score, score_before_meal)),
};
