/* Explains a failure: finds the smallest input that fails the same way, and why it does. */
#ifndef SG_JUDGE_EXPLANATION_H
#define SG_JUDGE_EXPLANATION_H

#include "explain/explain.h"
#include "judge/judgement.h"

typedef struct {
    double seconds;
    bool discards_interrupted; /* otherwise the best so far is confirmed by one more run */
} sg_explanation_terms;

/* Replaces the judgement's findings, and perhaps its failure by a fresh run with the same verdict.
 * After an error both are as they were. An interruption is no error. Free the conclusion anyway. */
bool sg_explain_failure(const sg_subject *subject, sg_explanation_terms terms,
                        sg_judgement *judgement, sg_conclusion *conclusion, sg_error *error);

#endif
