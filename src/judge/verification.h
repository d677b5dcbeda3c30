/* Judges a changed copy of the subject's source, as quickly as can be trusted. */
#ifndef SG_JUDGE_VERIFICATION_H
#define SG_JUDGE_VERIFICATION_H

#include "judge/search/plan.h"
#include "locate/request.h"

typedef struct {
    const sg_subject *subject;
    const char *path;        /* of the learner's source */
    const sg_plan *plan;     /* its saved and given cases run too */
    const sg_trial *failure; /* the counterexample */
    int64_t deadline_ms;
} sg_verifier;

/* Runs the counterexample, the suite and half of the sweep, up to the first failure. `failing` is
 * as in sg_locate_request. */
sg_verification sg_verify_source(const sg_verifier *verifier, const char *source,
                                 sg_buffer *failing);

#endif
