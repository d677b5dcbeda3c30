/* Finds the faulty lines of a program whose counterexample is final. */
#ifndef SG_JUDGE_LOCATION_H
#define SG_JUDGE_LOCATION_H

#include "judge/judgement.h"
#include "judge/search/plan.h"
#include "locate/request.h"
#include "locate/tool.h"

typedef struct {
    const char *path; /* of the source */
    const sg_plan *plan;
    const sg_conclusion *conclusion;
    sg_tool *recorder; /* or NULL */
    double seconds;
} sg_location_terms;

/* All that a request says of the program and its failure. */
sg_locate_request sg_request_about(const sg_subject *subject, const sg_trial *failure,
                                   int64_t deadline_ms);

/* Fills in the judgement's location. False only if memory ran out. */
bool sg_locate_failure(const sg_subject *subject, sg_location_terms terms, sg_judgement *judgement,
                       sg_error *error);

#endif
