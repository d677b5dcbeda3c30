/* What every view shows: the right run of one input, and perhaps beside it a mistaken run, or the
 * state that a learner's own program had. */
#ifndef SG_REPLAY_REPLAY_H
#define SG_REPLAY_REPLAY_H

#include "model/rules.h"
#include "replay/own/own_run.h"

typedef struct {
    const sangeo_problem *problem;
    const void *input;        /* valid, as the problem's reader fills it */
    const sg_rules *mistaken; /* NULL, or rules with no mistake, for the right run alone */
    sangeo_locale locale;
    const sg_own_run *own; /* or NULL; unless it has no frame, it takes the place of `mistaken` */
} sg_replay;

/* Both ends are included. */
typedef struct {
    int64_t from, to;
} sg_step_range;

#define SG_ALL_STEPS ((sg_step_range){0, INT64_MAX})

#endif
