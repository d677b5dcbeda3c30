/* Names a program's mistake, or declines to: a wrong name is worse than none. */
#ifndef SG_EXPLAIN_DIAGNOSE_NAMING_H
#define SG_EXPLAIN_DIAGNOSE_NAMING_H

#include "explain/diagnose/candidates.h"

/* Of either of its mistakes. */
size_t sg_fewest_witnesses(const sg_candidate *candidate);
/* Whether it cannot be named yet, but could be if it fitted more probes of any kind. */
bool sg_lacks_only_probes(const sg_candidate *candidate);

/* Lists the explanations that fit every probe so far and have enough evidence, with their count of
 * probes. Pairs are listed only if no single mistake is. */
void sg_name_mistakes(sg_candidates *candidates, sg_probe_log *log, sg_diagnosis *diagnosis);

#endif
