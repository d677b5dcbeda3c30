#include "internal.h"

static int merge_onwards(const rulebook *rules, line *tiles, int at)
{
    while (sg_slide_2048_merge_pair(rules, tiles, at, 1) != NO_PARTNER)
        continue;
    return at;
}

/* The tile before comes first, as it was there before the next one arrived. */
static int merge_both_ways(const rulebook *rules, line *tiles, int at)
{
    for (;;) {
        int made = sg_slide_2048_merge_pair(rules, tiles, at, -1);
        if (made == NO_PARTNER)
            made = sg_slide_2048_merge_pair(rules, tiles, at, 1);
        if (made == NO_PARTNER)
            return at;
        at = made;
    }
}

static void must_change(void *rules)
{
    rulebook *book = rules;
    book->may_idle = false;
    book->may_stop_early = false;
}

SG_PATCH(merge_twice, after_merge, merge_onwards)
SG_PATCH(merge_on_and_on, after_merge, merge_both_ways)
SG_PATCH(merge_far_end, far_end_directions, EVERY_DIRECTION)
SG_PATCH(one_scan_order, far_end_directions, 1 << DOWN | 1 << RIGHT)
SG_PATCH(no_merge_across_gaps, merges_across_gaps, false)
SG_PATCH(no_slide_after_merge, closes_gaps, false)
SG_PATCH(one_merge_a_line, merges_a_line, 1)
SG_PATCH(skip_after_merge, rests_after_merge, true)
SG_PATCH(merge_through, merges_past_tiles, true)
SG_PATCH(never_up, directions, EVERY_DIRECTION ^ 1 << UP)
SG_PATCH(never_down, directions, EVERY_DIRECTION ^ 1 << DOWN)
SG_PATCH(never_left, directions, EVERY_DIRECTION ^ 1 << LEFT)
SG_PATCH(never_right, directions, EVERY_DIRECTION ^ 1 << RIGHT)
SG_PATCH(four_moves, moves, MOVES - 1)
SG_PATCH(six_moves, moves, MOST_MISTAKEN_MOVES)
SG_PATCH(no_repeat, may_repeat, false)
SG_PATCH(no_reverse, may_reverse, false)
SG_PATCH(must_merge, may_only_slide, false)
SG_PATCH(merged_only, counts_given_tiles, false)

static const sg_mistake mistakes[] = {
    {"three-directions", 1, PHASE_SLIDE, never_up},
    {"three-directions", 2, PHASE_SLIDE, never_down},
    {"three-directions", 3, PHASE_SLIDE, never_left},
    {"three-directions", 4, PHASE_SLIDE, never_right},
    {"merge-twice", 1, PHASE_MERGE, merge_twice},
    {"merge-twice", 2, PHASE_MERGE, merge_on_and_on},
    {"merge-far-end", 1, PHASE_MERGE, merge_far_end},
    {"one-scan-order", 1, PHASE_MERGE, one_scan_order},
    {"no-merge-across-gaps", 1, PHASE_MERGE, no_merge_across_gaps},
    {"no-slide-after-merge", 1, PHASE_MERGE, no_slide_after_merge},
    {"one-merge-a-line", 1, PHASE_MERGE, one_merge_a_line},
    {"skip-after-merge", 1, PHASE_MERGE, skip_after_merge},
    {"merge-through", 1, PHASE_MERGE, merge_through},
    {"four-moves", 1, PHASE_END, four_moves},
    {"six-moves", 1, PHASE_END, six_moves},
    {"no-repeat", 1, PHASE_END, no_repeat},
    {"no-reverse", 1, PHASE_END, no_reverse},
    {"must-merge", 1, PHASE_END, must_merge},
    {"must-change", 1, PHASE_END, must_change},
    {"merged-only", 1, PHASE_END, merged_only},
};

const sg_mistakes sg_slide_2048_mistakes = {mistakes, SG_COUNT(mistakes)};
