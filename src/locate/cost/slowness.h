/* Names the line that a slow program spends its steps on, and how they grow with the input. */
#ifndef SG_LOCATE_COST_SLOWNESS_H
#define SG_LOCATE_COST_SLOWNESS_H

#include "locate/findings.h"
#include "locate/lines/outline.h"
#include "locate/record/recorder.h"

/* Leaves `hot` and `*scores`, which is by line, empty if the cost is modest, spread out, and grows
 * no faster than the input. False if memory ran out. */
bool sg_find_hot_line(const sg_recorder *recorder, const sg_source_outline *outline,
                      sg_arena *arena, sg_hot_line *hot, double **scores);

#endif
