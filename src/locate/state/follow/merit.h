/* How well a follower does on the samples, and whether that could be chance. */
#ifndef SG_LOCATE_STATE_FOLLOW_MERIT_H
#define SG_LOCATE_STATE_FOLLOW_MERIT_H

#include "locate/state/follow/checkpoint.h"

/* What walking a follower through every sample showed, up to the first mismatch of each. */
typedef struct {
    int weight;      /* how unlikely its matches are by chance: roughly, in bits */
    int hits;        /* matches of a value that had changed */
    int later_hits;  /* those of them after a run's first */
    int phase_hits;  /* those that the frame's own phase had changed */
    int near_misses; /* mismatches that had a part of the phase's change right */
    int matches;     /* of any value */
    int misses;      /* runs with a mismatch */
    int time;        /* of its first sighting past the start, counted through the samples in turn */

} sg_merit;

/* A quick test that spares most followers the walks on every schedule. */
bool sg_is_plausible(sg_walk *walk, const sg_samples *samples, const sg_follower *follower);
sg_merit sg_merit_of(sg_walk *walk, const sg_samples *samples, const sg_follower *follower);
bool sg_is_convincing(const sg_samples *samples, const sg_follower *follower, sg_merit merit,
                      sg_fit fit);

#endif
