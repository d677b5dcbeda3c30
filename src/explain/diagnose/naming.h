/* Names a program's mistake, or declines to: a wrong name is worse than none. */
#ifndef SG_EXPLAIN_DIAGNOSE_NAMING_H
#define SG_EXPLAIN_DIAGNOSE_NAMING_H

#include "explain/diagnose/candidates.h"

/* Probes the program where the candidates differ, where the first of them is wrong, and then on
 * inputs that were not chosen for any of them, for as long as one is left. */
void sg_test_candidates(sg_candidates *candidates, sg_probe_log *log);

/* Lists the explanations that fit every probe so far and have enough evidence, with their count of
 * probes. Pairs are listed only if no single mistake is. */
void sg_name_mistakes(sg_candidates *candidates, sg_probe_log *log, sg_diagnosis *diagnosis);

#endif
