/* One run of a learner's program on one input, and its verdict. */
#ifndef SG_JUDGE_TRIAL_H
#define SG_JUDGE_TRIAL_H

#include "host/posix/run/runner.h"

typedef enum { SG_AC, SG_WA, SG_TLE, SG_MLE, SG_OLE, SG_RE, SG_CE } sg_verdict;

/* "WA", as JSON and tables spell it. */
const char *sg_verdict_code(sg_verdict verdict);

/* Says what long work is doing now. Any thread may call it, as often as once a run. */
typedef struct {
    void (*show)(void *user, sg_message message); /* or NULL */
    void *user;
} sg_progress;

static inline void sg_show_progress(sg_progress progress, sg_message message)
{
    if (progress.show)
        progress.show(progress.user, message);
}

/* What is being judged, and on what terms. */
typedef struct {
    const sangeo_problem *problem;
    const sg_program *program; /* has no compile error */
    sg_allowance allowance;
    int jobs; /* how many runs may go at once: at least 1 */
    sg_progress progress;
} sg_subject;

/* All zeros to begin with. Reuse it from run to run, and free it at the end. */
typedef struct {
    sg_buffer input; /* in the exact layout */
    sg_buffer expected;
    sg_result result;
    sg_verdict verdict;
} sg_trial;

void sg_trial_free(sg_trial *trial);

/* Runs the program on the trial's input, with the output allowance that its answer calls for, and
 * fills in the rest. A run that ended as SG_CANCELLED says nothing, and has the verdict SG_AC. */
bool sg_run_trial(sg_runner *runner, sg_allowance allowance, sg_start start, sg_trial *trial,
                  sg_error *error);

/* Whether a failure must be run again alone before it counts. */
bool sg_may_be_crowded_out(const sg_result *result);
/* How many runs to have going at once: at least 1. */
size_t sg_count_workers(const sg_subject *subject, size_t cases);

#endif
