/* Where a program and the rules part on one run: what differs, and when it must have gone wrong. */
#ifndef SG_LOCATE_STATE_PARTING_H
#define SG_LOCATE_STATE_PARTING_H

#include "locate/findings.h"
#include "locate/state/timeline.h"

typedef struct {
    sg_state_outcome outcome;
    const sg_observed *observed; /* the mismatch, or else the last match; NULL if unknown */
    int entry;                   /* the first of its target that differs */
    int first_frame;             /* the earliest that may be at fault */
    /* The steps from `since` up to `until` did it. The target itself was last right at
     * `target_since`, which may be earlier. */
    int target_since, since, until;
} sg_parting;

sg_parting sg_find_parting(sg_comparison *comparison, int sample);
/* Of the counterexample. */
void sg_describe_parting(sg_comparison *comparison, const sg_parting *parting,
                         sg_state_finding *finding);

/* Leaves the program's value in the comparison's walk. */
void sg_revisit(sg_comparison *comparison, int sample, const sg_observed *observed);

#endif
