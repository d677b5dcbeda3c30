/* Tells the replay what the program held and ran in each frame of the counterexample. */
#ifndef SG_LOCATE_STATE_OWN_FRAMES_H
#define SG_LOCATE_STATE_OWN_FRAMES_H

#include "locate/state/parting.h"

/* Leaves `run` empty if the state is unknown, or memory ran out. */
void sg_fill_own_run(sg_comparison *comparison, const sg_parting *parting, sg_arena *arena,
                     sg_own_run *run);

#endif
