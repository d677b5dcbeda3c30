#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("touching-allowed", PHASE_ADD, SG_SET(may_touch, true)),
    SG_MISTAKE("one-rung-a-row", PHASE_ADD, SG_SET(one_a_row, true)),
    SG_MISTAKE("column-not-reset", PHASE_ADD, SG_SET(gaps_never_fall, true)),
    SG_MISTAKE("last-row-unused", PHASE_ADD, SG_SET(unused_last_rows, 1)),
    SG_MISTAKE("last-gap-unused", PHASE_ADD, SG_SET(unused_last_gaps, 1)),
    SG_MISTAKE("zero-not-tried", PHASE_END, SG_SET(least_added, 1)),
    SG_MISTAKE("limit-two", PHASE_END, SG_SET(most_added, MAX_ADDED - 1)),
    SG_MISTAKE("limit-four", PHASE_END, SG_SET(most_added, MAX_ADDED + 1)),
    SG_MISTAKE("first-found", PHASE_END, SG_SET(answers_with, FIRST_FOUND)),
    SG_MISTAKE("parity-only", PHASE_END, SG_SET(answers_with, ODD_GAPS)),
    SG_MISTAKE("odd-gaps-give-up", PHASE_END, SG_SET(most_odd_gaps, MAX_ADDED)),
    SG_MISTAKE("four-without-way", PHASE_END, SG_SET(answer_without_way, MAX_ADDED + 1)),
};
