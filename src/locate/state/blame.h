/* Turns a parting into facts about lines: which ran, which wrote the wrong value, and which run
 * more often where the program goes wrong than where it goes right. */
#ifndef SG_LOCATE_STATE_BLAME_H
#define SG_LOCATE_STATE_BLAME_H

#include "locate/lines/suspicion.h"
#include "locate/state/parting.h"

/* `stretch` is new. False if memory ran out. */
bool sg_blame_parting(sg_comparison *comparison, const sg_parting *parting, sg_arena *arena,
                      sg_stretch *stretch);

/* For a run that crashed at `line` before any state differed. */
void sg_blame_crash(const sg_comparison *comparison, int line, sg_stretch *stretch);

#endif
