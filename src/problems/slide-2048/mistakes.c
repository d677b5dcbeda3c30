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
    SG_MISTAKE("three-directions", PHASE_SLIDE, SG_SET(directions, EVERY_DIRECTION ^ 1 << UP)),
    SG_FORM("three-directions", 2, PHASE_SLIDE, SG_SET(directions, EVERY_DIRECTION ^ 1 << DOWN)),
    SG_FORM("three-directions", 3, PHASE_SLIDE, SG_SET(directions, EVERY_DIRECTION ^ 1 << LEFT)),
    SG_FORM("three-directions", 4, PHASE_SLIDE, SG_SET(directions, EVERY_DIRECTION ^ 1 << RIGHT)),
    SG_MISTAKE("merge-twice", PHASE_MERGE, SG_SET(after_merge, merge_onwards)),
    SG_FORM("merge-twice", 2, PHASE_MERGE, SG_SET(after_merge, merge_both_ways)),
    SG_MISTAKE("merge-far-end", PHASE_MERGE, SG_SET(far_end_directions, EVERY_DIRECTION)),
    SG_MISTAKE("one-scan-order", PHASE_MERGE, SG_SET(far_end_directions, 1 << DOWN | 1 << RIGHT)),
    SG_MISTAKE("no-merge-across-gaps", PHASE_MERGE, SG_SET(merges_across_gaps, false)),
    SG_MISTAKE("no-slide-after-merge", PHASE_MERGE, SG_SET(closes_gaps, false)),
    SG_MISTAKE("one-merge-a-line", PHASE_MERGE, SG_SET(merges_a_line, 1)),
    SG_MISTAKE("skip-after-merge", PHASE_MERGE, SG_SET(rests_after_merge, true)),
    SG_MISTAKE("merge-through", PHASE_MERGE, SG_SET(merges_past_tiles, true)),
    SG_MISTAKE("four-moves", PHASE_END, SG_SET(moves, MOVES - 1)),
    SG_MISTAKE("six-moves", PHASE_END, SG_SET(moves, MOST_MISTAKEN_MOVES)),
    SG_MISTAKE("no-repeat", PHASE_END, SG_SET(may_repeat, false)),
    SG_MISTAKE("no-reverse", PHASE_END, SG_SET(may_reverse, false)),
    SG_MISTAKE("must-merge", PHASE_END, SG_SET(may_only_slide, false)),
    SG_MISTAKE("must-change", PHASE_END, SG_SET(may_idle, false), SG_SET(may_stop_early, false)),
    SG_MISTAKE("merged-only", PHASE_END, SG_SET(counts_given_tiles, false)),
};
