/* Compares the stretches of all runs in which a follower goes wrong with those in which it stays
 * right. A line that runs mostly in the first kind is more likely at fault. */
#ifndef SG_LOCATE_STATE_CONTRAST_H
#define SG_LOCATE_STATE_CONTRAST_H

#include "locate/lines/suspicion.h"
#include "locate/state/timeline.h"

/* Sets each line's contrast. `follows_returns` tells whether a search goes wrong just where it has
 * come back from a call to itself. False if memory ran out. */
bool sg_mark_contrast(const sg_comparison *comparison, const sg_observed *mismatch, sg_arena *arena,
                      sg_stretch *stretch, bool *follows_returns);

#endif
