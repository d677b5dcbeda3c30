#include "model.h"

static int merge_onwards(const rulebook *rules, line *tiles, int at)
{
    while (merge_pair(rules, tiles, at, 1) != NO_PARTNER)
        continue;
    return at;
}

/* The tile before comes first, as it was there before the next one arrived. */
static int merge_both_ways(const rulebook *rules, line *tiles, int at)
{
    for (;;) {
        int made = merge_pair(rules, tiles, at, -1);
        if (made == NO_PARTNER)
            made = merge_pair(rules, tiles, at, 1);
        if (made == NO_PARTNER)
            return at;
        at = made;
    }
}

static const sg_mistake mistakes[] = {
    {"three-directions", 1, PHASE_SLIDE, {SG_SET(directions, EVERY_DIRECTION ^ 1 << UP)}},
    {"three-directions", 2, PHASE_SLIDE, {SG_SET(directions, EVERY_DIRECTION ^ 1 << DOWN)}},
    {"three-directions", 3, PHASE_SLIDE, {SG_SET(directions, EVERY_DIRECTION ^ 1 << LEFT)}},
    {"three-directions", 4, PHASE_SLIDE, {SG_SET(directions, EVERY_DIRECTION ^ 1 << RIGHT)}},
    {"merge-twice", 1, PHASE_MERGE, {SG_SET(after_merge, merge_onwards)}},
    {"merge-twice", 2, PHASE_MERGE, {SG_SET(after_merge, merge_both_ways)}},
    {"merge-far-end", 1, PHASE_MERGE, {SG_SET(far_end_directions, EVERY_DIRECTION)}},
    {"one-scan-order", 1, PHASE_MERGE, {SG_SET(far_end_directions, 1 << DOWN | 1 << RIGHT)}},
    {"no-merge-across-gaps", 1, PHASE_MERGE, {SG_SET(merges_across_gaps, false)}},
    {"no-slide-after-merge", 1, PHASE_MERGE, {SG_SET(closes_gaps, false)}},
    {"one-merge-a-line", 1, PHASE_MERGE, {SG_SET(merges_a_line, 1)}},
    {"skip-after-merge", 1, PHASE_MERGE, {SG_SET(rests_after_merge, true)}},
    {"merge-through", 1, PHASE_MERGE, {SG_SET(merges_past_tiles, true)}},
    {"four-moves", 1, PHASE_END, {SG_SET(moves, MOVES - 1)}},
    {"six-moves", 1, PHASE_END, {SG_SET(moves, MOST_MISTAKEN_MOVES)}},
    {"no-repeat", 1, PHASE_END, {SG_SET(may_repeat, false)}},
    {"no-reverse", 1, PHASE_END, {SG_SET(may_reverse, false)}},
    {"must-merge", 1, PHASE_END, {SG_SET(may_only_slide, false)}},
    {"must-change", 1, PHASE_END, {SG_SET(may_idle, false), SG_SET(may_stop_early, false)}},
    {"merged-only", 1, PHASE_END, {SG_SET(counts_given_tiles, false)}},
};
