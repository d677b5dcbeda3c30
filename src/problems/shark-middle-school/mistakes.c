#include "model.h"

static int last_ordinary(const group *blocks)
{
    return blocks->last;
}

static int first_of_any_kind(const group *blocks)
{
    return blocks->first_of_all;
}

static const sg_mistake mistakes[] = {
    SG_MISTAKE("rainbow-used-once", PHASE_CHOOSE, SG_SET(rainbows_shared, false)),
    SG_MISTAKE("single-counts", PHASE_CHOOSE, SG_SET(least_size, 1)),
    SG_MISTAKE("no-rainbow-tiebreak", PHASE_CHOOSE, SG_SET(rainbows_break_ties, false)),
    SG_MISTAKE("smallest-anchor", PHASE_CHOOSE, SG_SET(anchor_order, -1)),
    SG_MISTAKE("column-before-row", PHASE_CHOOSE, SG_SET(column_before_row, true)),
    SG_MISTAKE("last-block-anchor", PHASE_CHOOSE, SG_SET(anchor_of, last_ordinary)),
    SG_MISTAKE("rainbow-anchor", PHASE_CHOOSE, SG_SET(anchor_of, first_of_any_kind)),
    SG_MISTAKE("score-not-squared", PHASE_REMOVE, SG_SET(squares_size, false)),
    SG_MISTAKE("black-falls", PHASE_FALL, SG_SET(black_falls, true)),
    SG_MISTAKE("falls-past-black", PHASE_FALL, SG_SET(black_stops, false)),
    SG_MISTAKE("no-first-fall", PHASE_FALL, SG_SET(falls_before_turn, false)),
    SG_MISTAKE("turn-clockwise", PHASE_TURN, SG_SET(quarter_turns, 1)),
    SG_MISTAKE("no-second-fall", PHASE_FALL_AGAIN, SG_SET(falls_after_turn, false)),
};
