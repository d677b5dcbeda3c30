/* What is known of a checkpoint before any variable is read there: which schedules its visits may
 * belong to, and which variables are worth reading. */
#ifndef SG_LOCATE_STATE_FOLLOW_CHECKPOINT_H
#define SG_LOCATE_STATE_FOLLOW_CHECKPOINT_H

#include "locate/state/follow/follower.h"

/* How a checkpoint's visits fit a schedule's frames in number. */
typedef struct {
    bool is_possible;
    bool is_regular;  /* most runs agree on the spare visits */
    int spare_visits; /* how many more visits than frames a run has: -1, 0 or 1 */
} sg_fit;

/* A sample that visits it, and passes if any does. NULL if there is none, or if another checkpoint
 * has just the same visits. */
const sg_sample *sg_pilot_of(const sg_samples *samples, int checkpoint);
sg_fit sg_fit_of(const sg_samples *samples, int checkpoint, int schedule);
/* How many more visits than scheduled frames a run has. */
int sg_spare_visits(const sg_sample *sample, int checkpoint, int schedule);
/* Those at the pilot's first visit, less any that is the same at every visit, as a table is. */
void sg_list_changing_sources(const sg_samples *samples, const sg_sample *pilot, int checkpoint,
                              sg_sources *sources);

#endif
