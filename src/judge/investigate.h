/* Explains a failure: finds the smallest input that fails the same way, and why it does. */
#ifndef SG_JUDGE_INVESTIGATE_H
#define SG_JUDGE_INVESTIGATE_H

#include "explain/diagnosis.h"
#include "host/posix/run/crash.h"
#include "judge/trial.h"

enum { SG_DEFAULT_EXPLAIN_SECONDS = 20 };

typedef enum { SG_SHRINK_ONLY, SG_SHRINK_AND_DIAGNOSE } sg_depth;

/* Holds no memory. All zeros is that nothing was found out. */
typedef struct {
    bool shrunk;    /* the failure was replaced by one on a smaller input */
    bool cut_short; /* by the budget or an interruption: the result is the best so far */
    /* The program's output changed between runs on one input. Also set at SG_SHRINK_ONLY. */
    bool unsteady;
    bool diagnosed; /* false where only large inputs run out of time or memory */
    bool disclosed; /* the diagnosis is filled in: never at SG_SHRINK_ONLY */
    sg_diagnosis diagnosis;
    /* From the failure's traceback; for C and C++, from a rerun under the sanitizers, which may
     * also find the fault behind a wrong answer. */
    bool has_crash;
    sg_crash crash;
} sg_findings;

/* `failure` is a fresh run with any verdict but SG_AC and SG_CE. It is left as, or replaced by, a
 * fresh run with the same verdict. An interruption is no error. */
bool sg_investigate(const sg_subject *subject, sg_depth depth, double seconds, sg_trial *failure,
                    sg_findings *findings, sg_error *error);

#endif
