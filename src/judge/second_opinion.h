/* Whether Python that breaks a limit under CPython passes under PyPy, or the reverse. */
#ifndef SG_JUDGE_SECOND_OPINION_H
#define SG_JUDGE_SECOND_OPINION_H

#include "judge/judgement.h"

/* All zeros is that there is none. */
typedef struct {
    bool given;
    sg_language language;
    sg_verdict verdict;
    bool whole_suite; /* otherwise only the failing input was run */
    int64_t max_time_ms;
} sg_second_opinion;

/* Runs the failing input and, if that passes and the judgement was of a suite, the suite. There is
 * no opinion on other programs and verdicts, or where the other runtime does not work. */
sg_second_opinion sg_ask_other_python(const sg_subject *subject, const sg_judgement *judgement,
                                      double time_scale);

#endif
