/* Measures the machine, so that a slow or busy one does not fail a program that a judge accepts. */
#ifndef SG_JUDGE_SEARCH_CALIBRATION_H
#define SG_JUDGE_SEARCH_CALIBRATION_H

#include "judge/subject.h"

/* Times a fixed piece of work, and stretches the subject's time limit by as much as that took
 * longer than on the reference machine. The limit never shrinks. */
void sg_calibrate(sg_subject *subject);

#endif
