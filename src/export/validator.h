/* A strict validator in one C file. It is sangeo's own reader and the problem's input.c, pasted
 * together, so that each constraint is still stated once. */
#ifndef SG_EXPORT_VALIDATOR_H
#define SG_EXPORT_VALIDATOR_H

#include "model/problem.h"

void sg_append_validator(sg_buffer *out, const sangeo_problem *problem);

#endif
