#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("no-blocking", PHASE_MOVE, SG_SET(blocking, NOT_AT_ALL)),
    SG_MISTAKE("same-number-same-cell", PHASE_MOVE, SG_SET(blocking, BY_NUMBER)),
    SG_MISTAKE("routes-never-meet", PHASE_MOVE, SG_SET(blocking, BY_ROUTE)),
    SG_MISTAKE("two-forties", PHASE_MOVE, SG_SET(blocking, BY_RIM_OR_NOT)),
    SG_MISTAKE("cannot-pass", PHASE_MOVE, SG_SET(may_pass, false)),
    SG_MISTAKE("inner-thirty-blue", PHASE_MOVE, SG_SET(inner_thirty_is_blue, true)),
    SG_MISTAKE("blue-when-passing", PHASE_MOVE, SG_SET(blue_when_passing, true)),
    SG_MISTAKE("blue-never-taken", PHASE_MOVE, SG_SET(takes_blue, false)),
    SG_MISTAKE("blue-arrow-free", PHASE_MOVE, SG_SET(blue_arrow_cost, 0)),
    SG_MISTAKE("finish-holds-one", PHASE_MOVE, SG_SET(finish_blocks, true)),
    SG_MISTAKE("exact-finish", PHASE_MOVE, SG_SET(may_overshoot, false)),
    SG_MISTAKE("stuck-on-forty", PHASE_MOVE, SG_SET(leaves_forty, false)),
    SG_MISTAKE("forty-is-finish", PHASE_MOVE, SG_SET(leaves_forty, false),
               SG_SET(forty_blocks, false)),
    SG_MISTAKE("wasted-roll", PHASE_MOVE, SG_SET(blocked_may_stay, true)),
    SG_FORM("wasted-roll", 2, PHASE_MOVE, SG_SET(finished_may_stay, true)),
    SG_MISTAKE("finish-scores-forty", PHASE_SCORE, SG_SET(finish_score, BEST_NUMBER)),
    SG_MISTAKE("greedy", PHASE_END, SG_SET(is_greedy, true)),
    SG_MISTAKE("three-pieces", PHASE_END, SG_SET(piece_count, PIECES - 1)),
    SG_MISTAKE("nine-rolls", PHASE_END, SG_SET(roll_count, ROLLS - 1)),
};
