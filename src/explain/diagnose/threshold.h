/* Finds a size from which the program fails, as it does when an array is too short. */
#ifndef SG_EXPLAIN_DIAGNOSE_THRESHOLD_H
#define SG_EXPLAIN_DIAGNOSE_THRESHOLD_H

#include "explain/probe/log.h"

/* For a failure that cannot be cut any more: looks for an axis on which new inputs too fail when
 * they are a little longer than it, and pass when they are shorter. NULL if there is none. */
const sg_axis *sg_test_lengths(sg_probe_log *log, const sg_traits *failure);

/* The least length of any failure along an axis, with the counts of the probes on each side. */
sg_threshold sg_threshold_along(const sg_probe_log *log, const sg_axis *axis);

/* From the probes alone, takes the length, or size of the answer, that separates them best, if one
 * does. Returns its score, or 0. */
double sg_estimate_threshold(const sg_probe_log *log, sg_threshold *best);

#endif
