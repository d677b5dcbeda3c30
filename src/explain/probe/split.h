/* How closely some property of the inputs goes with failing. Nothing here runs the program. */
#ifndef SG_EXPLAIN_PROBE_SPLIT_H
#define SG_EXPLAIN_PROBE_SPLIT_H

#include "explain/probe/log.h"

/* The probes on the two sides of a property. */
typedef struct {
    sg_tally with, without;
} sg_split;

/* The probes that have at least so many values. */
typedef struct {
    const sg_probe_log *log;
    size_t least_values;
} sg_probe_evidence;

/* Leaves out one that is inconclusive. */
void sg_add_to_split(sg_split *split, const sg_probe *probe, bool has_property);
sg_split sg_split_by_situation(sg_probe_evidence from, size_t situation);
sg_tally sg_split_total(sg_split split);
double sg_failure_rate(sg_tally tally);

/* From 0 to 1, which is "fails exactly when it has the property". */
double sg_split_score(sg_split split);
/* Whether it is sharp enough to report, and too sharp to be chance. */
bool sg_is_significant(sg_split split);

typedef struct {
    double of[SG_MAX_SITUATIONS];
} sg_situation_scores;

sg_situation_scores sg_score_situations(sg_probe_evidence from);
/* The sum over a set. */
double sg_total_score(const sg_situation_scores *scores, sg_situations situations);
/* The one with the highest score in a set that is not empty. */
size_t sg_top_situation(const sg_situation_scores *scores, sg_situations among);

#endif
