/* What sets the probes that failed apart from those that passed. Nothing here runs the program. */
#ifndef SG_EXPLAIN_DIAGNOSE_SEPARATION_H
#define SG_EXPLAIN_DIAGNOSE_SEPARATION_H

#include "explain/probe/log.h"

/* How much each situation goes with failing: from 0 to 1, which is "exactly when". */
typedef struct {
    double of[SG_MAX_SITUATIONS];
} sg_situation_scores;

sg_situation_scores sg_score_situations(const sg_probe_log *log);
/* The sum over a set. */
double sg_total_score(const sg_situation_scores *scores, sg_situations situations);
/* The most suspect of a set that is not empty. */
size_t sg_top_situation(const sg_situation_scores *scores, sg_situations among);

/* Fills in the count of probes, all that separates them, and the notable situations. */
void sg_separate(const sg_probe_log *log, sg_diagnosis *diagnosis);

#endif
