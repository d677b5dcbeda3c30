/* Finds the variables that follow the model, with no hint from their names. */
#ifndef SG_LOCATE_STATE_FOLLOW_MATCH_H
#define SG_LOCATE_STATE_FOLLOW_MATCH_H

#include "locate/state/follow/merit.h"

/* The best follower of one target on one schedule. */
typedef struct {
    sg_follower follower; /* of those that do equally well, the earliest in time */

    sg_merit merit;
    sg_fit fit;
} sg_ranked_follower;

typedef struct {
    sg_ranked_follower *list;
    size_t count;
} sg_followers;

/* Gives only followers whose matches are too many to be chance. False if memory ran out. */
bool sg_find_followers(const sg_locate_request *request, const sg_samples *samples, sg_arena *arena,
                       sg_followers *followers);

#endif
