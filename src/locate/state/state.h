/* The first method: the program's own state, against the rules. */
#ifndef SG_LOCATE_STATE_STATE_H
#define SG_LOCATE_STATE_STATE_H

#include "locate/findings.h"
#include "locate/lines/outline.h"
#include "locate/record/recorder.h"

/* Fills in the findings' state and own run. `*scores` is by line, and NULL if nothing was seen. If
 * the program crashed with its state right, they tell what the crash came from. False if memory ran
 * out. */
bool sg_study_state(const sg_recorder *recorder, const sg_source_outline *outline, sg_arena *arena,
                    sg_locate_findings *findings, double **scores);

#endif
