/* The first runs, which show what sort of program it is. */
#ifndef SG_EXPLAIN_PROBE_SURVEY_H
#define SG_EXPLAIN_PROBE_SURVEY_H

#include "explain/probe/log.h"

/* Runs small inputs at random, which show how fast the program is and often fail already. */
void sg_survey(sg_probe_log *log);
/* Repeats some probes in fresh processes. False if any has ever given another result. */
bool sg_is_steady(sg_probe_log *log);

#endif
