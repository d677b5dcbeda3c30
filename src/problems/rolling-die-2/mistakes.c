#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("north-south-swapped", PHASE_START, SG_SET(first_faces, {1, 5, 3, 4, 2, 6})),
    SG_MISTAKE("east-west-swapped", PHASE_START, SG_SET(first_faces, {1, 2, 4, 3, 5, 6})),
    SG_MISTAKE("bounce-not-kept", PHASE_BOUNCE, SG_SET(keeps_bounce, false)),
    SG_MISTAKE("bounce-old-roll", PHASE_ROLL, SG_SET(tips_by_new_heading, false)),
    SG_MISTAKE("start-counted-twice", PHASE_SCORE, SG_SET(extra_size, 1)),
    SG_MISTAKE("lone-cell-zero", PHASE_SCORE, SG_SET(lone_size, 0)),
    SG_MISTAKE("own-cell-left-out", PHASE_SCORE, SG_SET(lone_size, 0), SG_SET(extra_size, -1)),
    SG_MISTAKE("marks-not-cleared", PHASE_SCORE, SG_SET(scores_again, false)),
    SG_MISTAKE("turns-swapped", PHASE_STEER, SG_SET(turn_if_greater, SG_LEFT_TURN),
               SG_SET(turn_if_less, SG_RIGHT_TURN)),
    SG_MISTAKE("top-face", PHASE_STEER, SG_SET(compared_face, SG_TOP)),
    SG_MISTAKE("old-bottom", PHASE_STEER, SG_SET(compared_face, OLD_BOTTOM)),
    SG_MISTAKE("equal-turns", PHASE_STEER, SG_SET(turn_if_equal, SG_LEFT_TURN)),
    SG_FORM("equal-turns", 2, PHASE_STEER, SG_SET(turn_if_equal, SG_RIGHT_TURN)),
};
