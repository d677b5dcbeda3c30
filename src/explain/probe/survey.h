/* The first runs, which show what sort of program it is. */
#ifndef SG_EXPLAIN_PROBE_SURVEY_H
#define SG_EXPLAIN_PROBE_SURVEY_H

#include "explain/probe/log.h"

/* Runs small inputs at random, which show how fast the program is and often fail already. */
void sg_survey(sg_probe_log *log);
/* Repeats the best probe so many times in fresh processes, and as many others once. False if any
 * has ever given another result. */
bool sg_is_steady(sg_probe_log *log, size_t repeats);

#endif
