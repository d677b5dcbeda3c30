/* What can be said of a program that no known mistake fits. */
#ifndef SG_EXPLAIN_DIAGNOSE_CLUES_H
#define SG_EXPLAIN_DIAGNOSE_CLUES_H

#include "explain/probe/log.h"

/* Situations tend to occur together. So for those that go most with failing, the program is run on
 * inputs that lack one and are otherwise like failures, and on inputs that have little else. */
void sg_test_situations(sg_probe_log *log);

/* Runs the program on each start of the best input, which may thereby become smaller. */
sg_divergence sg_find_divergence(sg_probe_log *log);

/* Fills in the tendency and its offset. */
void sg_find_tendency(const sg_probe_log *log, sg_diagnosis *diagnosis);

#endif
