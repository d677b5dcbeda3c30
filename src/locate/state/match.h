/* Finds the variables that follow the model, with no hint from their names. */
#ifndef SG_LOCATE_STATE_MATCH_H
#define SG_LOCATE_STATE_MATCH_H

#include "locate/state/follower.h"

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

/* The best follower of one target on one schedule. */
typedef struct {
    sg_follower follower; /* of those that do equally well, the earliest in time */

    sg_merit merit;
    int spare_visits; /* how many more visits than frames its runs have: -1, 0 or 1 */
    bool is_regular;  /* most runs agree on that */
} sg_ranked_follower;

typedef struct {
    sg_ranked_follower *list;
    size_t count;
} sg_followers;

/* Gives only followers whose matches are too many to be chance. False if memory ran out. */
bool sg_find_followers(const sg_locate_request *request, const sg_samples *samples, sg_arena *arena,
                       sg_followers *followers);

/* How many more visits than scheduled frames a run has. */
int sg_spare_visits(const sg_sample *sample, int checkpoint, int schedule);

#endif
