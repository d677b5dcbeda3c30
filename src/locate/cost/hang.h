/* Names the loop that a program never leaves, by counting the lines of one short run. */
#ifndef SG_LOCATE_COST_HANG_H
#define SG_LOCATE_COST_HANG_H

#include "locate/findings.h"
#include "locate/lines/outline.h"
#include "locate/record/recorder.h"

/* Leaves `loop` and `*scores`, which is by line, empty if the run ends after all. False if memory
 * ran out. */
bool sg_find_endless_loop(const sg_recorder *recorder, const sg_source_outline *outline,
                          sg_arena *arena, sg_endless_loop *loop, double **scores);

#endif
