/* What sets the probes that failed apart from those that passed. Nothing here runs the program. */
#ifndef SG_EXPLAIN_SEPARATION_H
#define SG_EXPLAIN_SEPARATION_H

#include "explain/lab.h"

/* How much each situation goes with failing: from 0 to 1, which is "exactly when". */
typedef struct {
    double of[SG_MAX_SITUATIONS];
} sg_suspicion;

sg_suspicion sg_suspect_situations(const sg_lab *lab);
/* The sum over a set. */
double sg_suspicion_of(const sg_suspicion *suspicion, sg_situations situations);
/* The most suspect of a set that is not empty. */
size_t sg_prime_suspect(const sg_suspicion *suspicion, sg_situations among);

/* Fills in the count of probes, all that separates them, and the notable situations. */
void sg_separate(const sg_lab *lab, sg_diagnosis *diagnosis);

#endif
