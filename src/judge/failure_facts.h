/* What a failing run itself shows, which spoils nothing. */
#ifndef SG_JUDGE_FAILURE_FACTS_H
#define SG_JUDGE_FAILURE_FACTS_H

#include "judge/judgement.h"

/* Sets the judgement's ending, crash and extents. */
void sg_describe_failure(const sg_subject *subject, sg_judgement *judgement);

#endif
