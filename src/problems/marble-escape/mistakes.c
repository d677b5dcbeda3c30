#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("marbles-overlap", PHASE_ROLL, SG_SET(marbles_block, false)),
    SG_MISTAKE("red-moves-first", PHASE_ROLL, SG_SET(order, RED_FIRST)),
    SG_MISTAKE("blue-moves-first", PHASE_ROLL, SG_SET(order, BLUE_FIRST)),
    SG_MISTAKE("wrong-one-backs-off", PHASE_ROLL, SG_SET(front_stays_ahead, false)),
    SG_MISTAKE("rolls-over-hole", PHASE_ROLL, SG_SET(falls_in_passing, false)),
    SG_MISTAKE("one-cell-a-tilt", PHASE_ROLL, SG_SET(reach, 1)),
    SG_MISTAKE("both-in-wins", PHASE_JUDGE, SG_SET(both_falling_loses, false)),
    SG_MISTAKE("blue-ends-search", PHASE_JUDGE, SG_SET(blue_falling, ENDS_SEARCH)),
    SG_MISTAKE("blue-skips-other-tilts", PHASE_JUDGE, SG_SET(blue_falling, ENDS_POSITION)),
    SG_MISTAKE("visited-red-only", PHASE_END, SG_SET(remembers, BY_RED)),
    SG_MISTAKE("visited-separately", PHASE_END, SG_SET(remembers, BY_EACH_MARBLE)),
    SG_MISTAKE("red-must-move", PHASE_END, SG_SET(red_must_move, true)),
    SG_MISTAKE("limit-eleven", PHASE_END, SG_SET(most_tilts, MAX_TILTS + 1)),
    SG_FORM("limit-eleven", 2, PHASE_END, SG_SET(most_tilts, MAX_POSITIONS)),
    SG_MISTAKE("limit-nine", PHASE_END, SG_SET(most_tilts, MAX_TILTS - 1)),
    SG_MISTAKE("last-tilt-not-counted", PHASE_END, SG_SET(first_tilt_number, 0)),
    SG_MISTAKE("zero-without-win", PHASE_END, SG_SET(answer_without_win, 0)),
};
