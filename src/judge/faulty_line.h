/* Runs a checked build on the counterexample, for the line of a bad index or the like. */
#ifndef SG_JUDGE_FAULTY_LINE_H
#define SG_JUDGE_FAULTY_LINE_H

#include "judge/judgement.h"

/* False where the findings account for the failure already. */
bool sg_needs_checked_run(const sg_trial *failure, const sg_failure_findings *findings);

/* Sets the findings' crash if the run is needed, and finds a line. `checked` may be NULL. */
void sg_find_faulty_line(const sg_subject *subject, const sg_program *checked,
                         const sg_trial *failure, sg_failure_findings *findings);

#endif
