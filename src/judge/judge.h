/* Judges a program on a plan of cases. They run in parallel, yet the judgement is that of running
 * them one by one. */
#ifndef SG_JUDGE_JUDGE_H
#define SG_JUDGE_JUDGE_H

#include "judge/plan.h"

/* Fills a zeroed judgement. It stops at the first failure, except that it finishes the saved cases
 * to learn which are fixed. After an interruption the judgement says nothing. */
bool sg_judge(const sg_subject *subject, const sg_plan *plan, sg_judgement *judgement,
              sg_error *error);

#endif
