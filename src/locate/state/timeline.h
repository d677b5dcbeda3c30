/* All that the followers show of each run, and which of their mismatches are real.
 *
 * A right program may differ from the model for a moment: it takes a robot off later, or merges two
 * phases. Such a mismatch has no consequence, and a follower that often has one is not trusted. */
#ifndef SG_LOCATE_STATE_TIMELINE_H
#define SG_LOCATE_STATE_TIMELINE_H

#include "locate/state/follow/match.h"

typedef struct {
    const sg_ranked_follower *by;
    sg_sighting seen;
    bool is_real; /* a mismatch that lasts, or that is followed by one that does */
} sg_observed;

/* In the order of frames; for a search, in the order of time. Only trusted followers are in it. */
typedef struct {
    sg_observed *list;
    int count;
} sg_timeline;

typedef struct {
    const sg_samples *samples;
    sg_followers followers; /* the trusted ones */
    sg_timeline timelines[SG_MAX_SAMPLES];
    sg_walk walk;
} sg_comparison;

/* False if memory ran out. */
bool sg_compare_runs(const sg_samples *samples, sg_followers followers, sg_arena *arena,
                     sg_comparison *comparison);

/* NULL if there is none. */
const sg_observed *sg_first_real_mismatch(const sg_timeline *timeline);

static inline bool sg_same_target(const sg_observed *a, const sg_observed *b)
{
    sg_target x = a->by->follower.target;
    sg_target y = b->by->follower.target;
    return x.number == y.number && x.part == y.part;
}

#endif
