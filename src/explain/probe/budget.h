/* What the explanation may spend, and how that is shared out among its stages. */
#ifndef SG_EXPLAIN_PROBE_BUDGET_H
#define SG_EXPLAIN_PROBE_BUDGET_H

#include "explain/program.h"

/* The seeds of the stages' random choices. Renumbering them changes which inputs are tried. */
typedef enum {
    SG_NO_STREAM = 0,
    SG_SURVEY_STREAM = 1,
    SG_SEARCH_STREAM = 2,
    SG_MODEL_SEARCH_STREAM = 3,
    SG_MODEL_SWEEP_STREAM = 4,
    SG_COMPARISON_STREAM = 5,
    SG_TINY_STREAM = 6,
    SG_SMALL_STREAM = 7,
    SG_MEDIUM_STREAM = 8,
    SG_LARGE_STREAM = 9,
    SG_FULL_STREAM = 10,
    SG_TOP_UP_STREAM = 11,
    SG_LARGER_SIZES_STREAM = 12,
    SG_SITUATION_STREAM = 13,
    SG_THRESHOLD_STREAM = 14
} sg_probe_stream;

/* A stage ends when it has spent any of its shares. */
typedef struct {
    const char *doing; /* the key of a progress message */
    sg_probe_stream stream;
    size_t runs;
    int64_t effort;
    int time_percent, hang_percent; /* of what is left */
    /* It knows which runs will hang, and leaves them out rather than end when it cannot pay. */
    bool foresees_hangs;
    bool only_quick; /* its runs only add to the evidence, so none is worth a wait */
} sg_probe_stage;

typedef struct {
    const sg_program_under_test *program;
    int64_t total_ms;
    size_t runs, hangs;
    int64_t hang_ms;
    bool just_hung;
    bool cut_short; /* some stage ran out of time */

    /* The stage under way, and the counts at which it ends. */
    sg_probe_stage stage;
    size_t last_run, last_hang;
    int64_t last_effort, reserved_ms;
} sg_budget;

sg_budget sg_budget_of(const sg_program_under_test *program);

/* Here and below, `effort` is the evaluator's so far. */
void sg_allot(sg_budget *budget, sg_probe_stage stage, int64_t effort);
/* Whether the stage may go on. */
bool sg_budget_lasts(sg_budget *budget, int64_t effort);
/* Counts a run that began when `time_left_before` was left. */
void sg_charge_run(sg_budget *budget, const sg_observation *seen, int64_t time_left_before);

/* What one of the stage's remaining runs may take beyond its start. */
double sg_share_of_run_ms(const sg_budget *budget);

static inline int64_t sg_time_left_ms(const sg_budget *budget)
{
    return budget->program->time_left_ms(budget->program->user);
}

static inline int64_t sg_stage_time_left_ms(const sg_budget *budget)
{
    return sg_time_left_ms(budget) - budget->reserved_ms;
}

static inline bool sg_can_afford_hang(const sg_budget *budget)
{
    return budget->hangs < budget->last_hang;
}

#endif
