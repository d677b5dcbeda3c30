/* Marks the cells and counters in which two scenes differ. */
#ifndef SG_REPLAY_MARKS_H
#define SG_REPLAY_MARKS_H

#include "model/scene.h"

/* Returns whether it marked any. Events count only if the scenes are of the same phase. `scratch`
 * has failed if memory ran out. */
bool sg_mark_differences(sg_scene *a, sg_scene *b, bool same_phase, sg_buffer *scratch);

#endif
