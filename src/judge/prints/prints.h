/* Tells a program's debug prints from its answer, so that the fault behind them can be explained.
 *
 * Where its language has the tools, the prints are commented out in a copy of the source, whose
 * lines keep their numbers. Otherwise a rule picks the answer out of each output. */
#ifndef SG_JUDGE_PRINTS_PRINTS_H
#define SG_JUDGE_PRINTS_PRINTS_H

#include "judge/judgement.h"
#include "judge/search/plan.h"

typedef struct {
    const char *path; /* of the source */
    const sg_plan *plan;
    double seconds;
} sg_prints_terms;

/* Fills in the judgement's `prints`. If the program fails without them too, `subject` becomes the
 * program without them, and the judgement's failure becomes one of that. */
void sg_set_prints_aside(sg_subject *subject, sg_prints_terms terms, sg_judgement *judgement);

/* Runs the program as it is on the final counterexample, for the whole of its output. */
void sg_record_whole_output(const sg_subject *subject, sg_judgement *judgement);

#endif
