/* What sets the probes that failed apart from those that passed. Nothing here runs the program. */
#ifndef SG_EXPLAIN_DIAGNOSE_SEPARATION_H
#define SG_EXPLAIN_DIAGNOSE_SEPARATION_H

#include "explain/probe/log.h"

/* Fills in the count of probes, and the notable situations. */
void sg_summarise_probes(const sg_probe_log *log, sg_diagnosis *diagnosis);
/* Fills in the situations, the value or the size that separates them. */
void sg_separate(const sg_probe_log *log, sg_diagnosis *diagnosis);

#endif
