#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("all-active", PHASE_CHOOSE, SG_SET(all_active, true)),
    SG_MISTAKE("first-choice-only", PHASE_CHOOSE, SG_SET(tries_later_choices, false)),
    SG_MISTAKE("inactive-blocks", PHASE_SPREAD, SG_SET(enters_inactive, false)),
    SG_MISTAKE("inactive-is-instant", PHASE_SPREAD, SG_SET(seconds_into_inactive, 0)),
    SG_MISTAKE("inactive-adds-time", PHASE_TIME, SG_SET(inactive_adds_time, true)),
    SG_MISTAKE("inactive-is-empty", PHASE_TIME, SG_SET(inactive_adds_time, true),
               SG_SET(must_reach_inactive, true)),
    SG_MISTAKE("must-reach-viruses", PHASE_TIME, SG_SET(must_reach_inactive, true)),
    SG_MISTAKE("time-from-one", PHASE_TIME, SG_SET(first_second, 1)),
    SG_MISTAKE("no-empty-fails", PHASE_END, SG_SET(answer_when_full, IMPOSSIBLE)),
    SG_FORM("no-empty-fails", 2, PHASE_END, SG_SET(answer_when_full, 1)),
    SG_MISTAKE("any-failure-fails", PHASE_END, SG_SET(any_failure_fails, true)),
    SG_MISTAKE("small-start", PHASE_END, SG_SET(first_minimum, 1000)),
};
