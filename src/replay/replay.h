/* What every view shows: the right run of one input, and perhaps beside it a mistaken run, or the
 * state that a learner's own program had. */
#ifndef SG_REPLAY_REPLAY_H
#define SG_REPLAY_REPLAY_H

#include "model/rules.h"

typedef struct {
    const sangeo_problem *problem;
    const void *input;        /* valid, as the problem's reader fills it */
    const sg_rules *mistaken; /* NULL, or rules with no mistake, for the right run alone */
    sangeo_locale locale;
    /* NULL, or what own/own_run.h describes. If that has frames, `mistaken` is not shown. */
    const struct sg_own_run *own;
} sg_replay;

/* Both ends are included. */
typedef struct {
    int64_t from, to;
} sg_step_range;

#define SG_ALL_STEPS ((sg_step_range){0, INT64_MAX})

#endif
