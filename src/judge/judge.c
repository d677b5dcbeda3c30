/* Workers take cases in order. A failure moves the end of the plan up to itself and cancels the
 * runs beyond it, while those before it finish: so the first failure is found whatever the timing.
 * A failure that the other runs may have caused is tried again when they have all stopped. */
#include "judge/judge.h"

#include "host/posix/os/thread.h"
#include "text/compare.h"

#include <stdlib.h>

#define NO_CASE SIZE_MAX

typedef struct {
    bool done, other_layout;
    sg_verdict verdict;
    int64_t time_ms, memory_kb;
} outcome;

typedef struct {
    struct court *court;
    sg_runner *runner;
    sg_trial trial;
    size_t index; /* of the case that it last took */
} worker;

typedef struct court {
    const sg_subject *subject;
    const sg_plan *plan;
    worker *workers;
    size_t worker_count;

    pthread_mutex_t lock; /* over the rest, and each worker's index */
    outcome *outcomes;
    size_t next, end;
    size_t failed_case; /* the first so far */
    sg_trial *failure;
    size_t broken_case; /* the first that sangeo could not run */
    sg_error *error;
} court;

static void end_at(court *c, size_t end)
{
    c->end = SG_MIN(c->end, end);
    for (size_t i = 0; i < c->worker_count; i++)
        if (c->workers[i].index >= c->end)
            sg_runner_cancel(c->workers[i].runner);
}

/* Saved cases all run, unless each would cost a whole time limit. */
static size_t end_after_failure(const sg_plan *plan, size_t index, sg_verdict verdict)
{
    size_t end = index + 1;
    while (verdict != SG_TLE && end < sg_plan_count(plan) &&
           sg_plan_origin(plan, end) == SG_FROM_SAVED)
        end++;
    return end;
}

static outcome outcome_of(const sg_trial *trial)
{
    return (outcome){
        .done = trial->result.ending != SG_CANCELLED,
        .other_layout =
            trial->verdict == SG_AC &&
            sg_compare_output(&trial->expected, &trial->result.output) == SG_OTHER_LAYOUT,
        .verdict = trial->verdict,
        .time_ms = trial->result.cpu_ms,
        .memory_kb = trial->result.memory_kb,
    };
}

static void record_failure(court *c, worker *w)
{
    end_at(c, end_after_failure(c->plan, w->index, w->trial.verdict));
    if (w->index > c->failed_case)
        return;
    sg_trial spare = *c->failure;
    *c->failure = w->trial;
    w->trial = spare;
    c->failed_case = w->index;
}

static void record_breakdown(court *c, size_t index, const sg_error *error)
{
    end_at(c, index);
    if (index > c->broken_case)
        return;
    c->broken_case = index;
    *c->error = *error;
}

static void run_case(worker *w)
{
    court *c = w->court;
    sg_error error;
    bool ran = sg_plan_load(c->plan, w->index, &w->trial, &error) &&
               sg_run_trial(w->runner, c->subject->allowance, SG_FRESH, &w->trial, &error);
    outcome result = ran ? outcome_of(&w->trial) : (outcome){0};
    pthread_mutex_lock(&c->lock);
    c->outcomes[w->index] = result;
    if (!ran)
        record_breakdown(c, w->index, &error);
    else if (result.verdict != SG_AC)
        record_failure(c, w);
    pthread_mutex_unlock(&c->lock);
}

static bool take_case(worker *w)
{
    court *c = w->court;
    pthread_mutex_lock(&c->lock);
    while (c->next < c->end && c->outcomes[c->next].done)
        c->next++;
    bool taken = c->next < c->end && !sg_interrupted();
    if (taken) {
        w->index = c->next++;
        sg_runner_resume(w->runner);
    }
    pthread_mutex_unlock(&c->lock);
    return taken;
}

static void work(void *user)
{
    worker *w = user;
    while (take_case(w)) {
        sg_show_progress(w->court->subject->progress,
                         SG_MSG("progress.case", w->index + 1, sg_plan_count(w->court->plan)));
        run_case(w);
    }
}

static void run_remaining_cases(court *c)
{
    sg_work_together(work, c->workers, c->worker_count, sizeof *c->workers);
}

static void forget_failures(court *c)
{
    c->next = 0;
    c->end = sg_plan_count(c->plan);
    c->failed_case = c->broken_case = NO_CASE;
    for (size_t i = 0; i < c->end; i++)
        c->outcomes[i].done &= c->outcomes[i].verdict == SG_AC;
}

static void run_again_alone(court *c, size_t index)
{
    worker *w = &c->workers[0];
    forget_failures(c);
    w->index = index;
    sg_runner_resume(w->runner);
    sg_show_progress(c->subject->progress, SG_MSG("progress.alone", index + 1));
    run_case(w);
}

static bool run_all_cases(court *c)
{
    forget_failures(c);
    run_remaining_cases(c);
    size_t retried = NO_CASE;
    while (c->failed_case < c->broken_case && c->failed_case != retried &&
           sg_may_be_crowded_out(&c->failure->result)) {
        retried = c->failed_case;
        run_again_alone(c, retried);
        run_remaining_cases(c);
    }
    return c->failed_case <= c->broken_case;
}

static bool sum_up(const court *c, sg_judgement *judgement)
{
    judgement->case_count = sg_plan_count(c->plan);
    judgement->cases_run = c->end;
    for (size_t i = 0; i < c->end; i++) {
        const outcome *result = &c->outcomes[i];
        judgement->max_time_ms = SG_MAX(judgement->max_time_ms, result->time_ms);
        judgement->max_memory_kb = SG_MAX(judgement->max_memory_kb, result->memory_kb);
        judgement->other_layout |= result->other_layout;
        sg_names *saved = result->verdict == SG_AC ? &judgement->fixed : &judgement->unfixed;
        if (sg_plan_origin(c->plan, i) == SG_FROM_SAVED &&
            !sg_names_add(saved, sg_plan_label(c->plan, i), c->error))
            return false;
    }
    return true;
}

static void name_failure(const court *c, sg_judgement *judgement)
{
    if (c->failed_case == NO_CASE) {
        sg_trial_free(&judgement->failure);
        judgement->failure = (sg_trial){0};
        return;
    }
    judgement->origin = sg_plan_origin(c->plan, c->failed_case);
    judgement->case_number = c->failed_case + 1;
    sg_buffer label = sg_buffer_over(judgement->label, sizeof judgement->label);
    sg_append_text(&label, sg_plan_label(c->plan, c->failed_case));
}

static bool open_court(court *c)
{
    size_t wanted = sg_count_workers(c->subject, sg_plan_count(c->plan));
    c->outcomes = calloc(sg_plan_count(c->plan) + 1, sizeof *c->outcomes);
    c->workers = calloc(wanted, sizeof *c->workers);
    if (!c->outcomes || !c->workers)
        return sg_fail_memory(c->error);
    for (; c->worker_count < wanted; c->worker_count++) {
        sg_runner *runner = sg_runner_open(c->subject->program, c->error);
        if (!runner)
            break;
        c->workers[c->worker_count] = (worker){.court = c, .runner = runner};
    }
    return c->worker_count > 0;
}

static void close_court(court *c)
{
    for (size_t i = 0; i < c->worker_count; i++) {
        sg_runner_close(c->workers[i].runner);
        sg_trial_free(&c->workers[i].trial);
    }
    free(c->workers);
    free(c->outcomes);
    (void)pthread_mutex_destroy(&c->lock);
}

bool sg_judge(const sg_subject *subject, const sg_plan *plan, sg_judgement *judgement,
              sg_error *error)
{
    court c = {.subject = subject,
               .plan = plan,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .failure = &judgement->failure,
               .error = error};
    bool judged = open_court(&c) && run_all_cases(&c) && sum_up(&c, judgement);
    if (judged)
        name_failure(&c, judgement);
    close_court(&c);
    return judged;
}
