/* Runs a checked build on the counterexample, for the line of a bad index or the like. */
#ifndef SG_JUDGE_FAULTY_LINE_H
#define SG_JUDGE_FAULTY_LINE_H

#include "judge/judgement.h"

/* Sets the findings' crash if it finds a line. It does nothing where they have one already, or the
 * language has no checked build. */
void sg_find_faulty_line(const sg_subject *subject, const sg_trial *failure,
                         sg_failure_findings *findings);

#endif
