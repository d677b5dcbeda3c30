/* The record of every run of the program, and the budgets of the stages that ask for more. */
#ifndef SG_EXPLAIN_PROBE_LOG_H
#define SG_EXPLAIN_PROBE_LOG_H

#include "explain/explain.h"
#include "explain/probe/evaluator.h"
#include "model/suite.h"

enum { SG_MAX_PROBES = 4096 };

/* The program's run on one input. */
typedef struct {
    sg_buffer text; /* of bulky ones, only the first and the best keep theirs */
    sg_traits traits;
    sg_run_status status;
    uint64_t crash;
    sg_digest output;
    int64_t ms;
    bool failed;
    /* It ran out of time or memory on an input that could explain that, which proves no fault. */
    bool inconclusive;
} sg_probe;

/* A stage ends when it has spent any of these. */
typedef struct {
    const char *doing; /* the key of a progress message; it also seeds the stage's choices */
    size_t runs;
    int64_t effort;
    int time_percent; /* of what is left */
} sg_stage;

typedef struct {
    const sg_program_under_test *program;
    sg_error *error;
    bool failed;    /* with `error`; this sticks, and ends every stage */
    bool cut_short; /* some stage ran out of time */
    bool unsteady;

    sg_evaluator evaluator;
    sg_suite suite;
    sg_probe *probes; /* of distinct inputs; the first is the failure that was given */
    size_t probe_count;
    const sg_probe *best; /* the smallest that fails as the first does */
    size_t runs;

    sg_choices choices;
    const char *doing;
    size_t last_run;
    int64_t last_effort, spared_ms;
} sg_probe_log;

/* Close it even if this fails. */
bool sg_probe_log_open(sg_probe_log *log, const sg_program_under_test *program,
                       const sg_buffer *input, sg_observation failure, sg_error *error);
/* False if anything failed since it was opened. */
bool sg_probe_log_close(sg_probe_log *log);

void sg_begin_stage(sg_probe_log *log, sg_stage stage);
bool sg_stage_goes_on(sg_probe_log *log);
/* Whether a run of this weight should leave time for the other runs of the stage. */
bool sg_is_quick(const sg_probe_log *log, double weight);
/* Whether one more run that has to be stopped leaves time for the runs that end. */
bool sg_can_afford_hang(const sg_probe_log *log);

/* NULL if the program has not been run on it. */
const sg_probe *sg_find_probe(const sg_probe_log *log, const sg_traits *traits);
/* Runs the program on an evaluated input, unless that was done before. NULL if the stage is over.
 */
const sg_probe *sg_run_probe(sg_probe_log *log, const sg_buffer *text, const sg_traits *traits);
/* Runs the program again, and sets `unsteady` if it then does something else. */
void sg_repeat_probe(sg_probe_log *log, const sg_probe *probe);

/* Judges anew whether the first probe is inconclusive, now that others show the program's speed. */
void sg_review_first_probe(sg_probe_log *log);
/* Whether it fails in the same way as the first. */
bool sg_fails_alike(const sg_probe_log *log, const sg_probe *probe);

static inline bool sg_ended_by_itself(sg_run_status status)
{
    return status == SG_RUN_ANSWERED || status == SG_RUN_CRASHED;
}

/* Whether it is evidence, and still has its text. */
static inline bool sg_can_reuse(const sg_probe *probe)
{
    return !probe->inconclusive && probe->text.size > 0;
}

#endif
