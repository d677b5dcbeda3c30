#include "explain/probe/budget.h"

enum {
    /* Runs that have to be stopped are shared out from this many, and from one part in so many of
     * the time. Beyond that, a stage that cannot foresee them gets one. */
    MOST_HANGS = 24,
    HANG_TIME_PARTS = 3,
    QUICK_PARTS = 400, /* a quick run takes one part in so many of the whole time */
    SHARE_FACTOR = 3   /* most runs take far less than their share, so one may take more */
};

sg_budget sg_budget_of(const sg_program_under_test *program)
{
    return (sg_budget){.program = program, .total_ms = program->time_left_ms(program->user)};
}

static size_t hangs_left(const sg_budget *budget)
{
    int64_t cost_ms =
        budget->hangs ? budget->hang_ms / (int64_t)budget->hangs : budget->program->least_limit_ms;
    int64_t by_time = (budget->total_ms / HANG_TIME_PARTS - budget->hang_ms) / SG_MAX(cost_ms, 1);
    int64_t left = SG_MIN(MOST_HANGS - (int64_t)budget->hangs, by_time);
    return (size_t)SG_MAX(left, 0);
}

void sg_allot(sg_budget *budget, sg_probe_stage stage, int64_t effort)
{
    size_t hangs = (hangs_left(budget) * (size_t)stage.hang_percent + 99) / 100;
    budget->stage = stage;
    budget->last_run = budget->runs + stage.runs;
    budget->last_hang = budget->hangs + (stage.foresees_hangs ? hangs : SG_MAX(hangs, 1));
    budget->last_effort = effort + stage.effort;
    budget->reserved_ms = sg_time_left_ms(budget) * (100 - stage.time_percent) / 100;
}

bool sg_budget_lasts(sg_budget *budget, int64_t effort)
{
    if (budget->runs >= budget->last_run || effort >= budget->last_effort ||
        !(budget->stage.foresees_hangs || sg_can_afford_hang(budget)))
        return false;
    bool in_time = sg_stage_time_left_ms(budget) > 0;
    budget->cut_short |= !in_time;
    return in_time;
}

void sg_charge_run(sg_budget *budget, const sg_observation *seen, int64_t time_left_before)
{
    bool stopped = seen->status == SG_RUN_OUT_OF_MEMORY || seen->status == SG_RUN_TOO_MUCH_OUTPUT;
    bool hung = seen->status == SG_RUN_TIMED_OUT ||
                (stopped && seen->ms >= budget->program->least_limit_ms);
    /* The run after a hang may have to start a runtime anew. */
    if (hung || budget->just_hung)
        budget->hang_ms += time_left_before - sg_time_left_ms(budget);
    budget->just_hung = hung;
    budget->hangs += hung;
    budget->runs++;
}

double sg_share_of_run_ms(const sg_budget *budget)
{
    double runs_left = (double)(budget->last_run - SG_MIN(budget->runs, budget->last_run) + 1);
    double time_left = (double)sg_stage_time_left_ms(budget);
    double most = budget->stage.only_quick ? (double)budget->total_ms / QUICK_PARTS : time_left;
    return SG_MIN(time_left * SHARE_FACTOR / runs_left, SG_MIN(most, time_left));
}
