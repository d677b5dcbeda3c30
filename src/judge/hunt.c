/* Hunters take inputs by number, on warm runners. A failure there is only a suspicion: when all
 * have stopped, the first is run again, fresh and alone. If it passes then, the hunt goes on. */
#include "judge/hunt.h"

#include "host/posix/os/clock.h"
#include "host/posix/os/thread.h"
#include "model/input.h"

#include <stdlib.h>

#define NO_CASE UINT64_MAX

typedef struct {
    struct party *party;
    sg_runner *runner;
    sg_prey prey;
    sg_trial trial;
    uint64_t number; /* of the input that it last took */
} hunter;

typedef struct party {
    const sg_subject *subject;
    sg_judgement *judgement;
    hunter *hunters;
    size_t count;
    int64_t deadline_ms;
    sg_start start;

    pthread_mutex_t lock; /* over the rest, the judgement, and each hunter's number */
    uint64_t next, end, tried;
    hunter *suspicious; /* whose failure is the first so far */
    bool broken;
    sg_error *error;
} party;

static void end_at(party *p, uint64_t end)
{
    p->end = SG_MIN(p->end, end);
    for (size_t i = 0; i < p->count; i++)
        if (p->hunters[i].number != NO_CASE && p->hunters[i].number > p->end)
            sg_runner_cancel(p->hunters[i].runner);
}

static void note_usage(party *p, const sg_result *result)
{
    sg_judgement *judgement = p->judgement;
    judgement->max_time_ms = SG_MAX(judgement->max_time_ms, result->cpu_ms);
    if (!result->warm)
        judgement->max_memory_kb = SG_MAX(judgement->max_memory_kb, result->memory_kb);
}

static bool try_input(hunter *h, sg_error *error)
{
    const party *p = h->party;
    sg_trial *trial = &h->trial;
    /* The first run is fresh, so that there is a true measure of memory. */
    return sg_draw_prey(&h->prey, h->number, &trial->input, error) &&
           sg_solve_text(p->subject->problem, &trial->input, &trial->expected, error) &&
           sg_run_trial(h->runner, p->subject->allowance, h->number ? p->start : SG_FRESH, trial,
                        error);
}

/* `error` is NULL if the input was run. */
static void record(party *p, hunter *h, const sg_error *error)
{
    if (error) {
        p->broken = true;
        *p->error = *error;
        end_at(p, 0);
    } else if (h->trial.verdict != SG_AC && h->number < p->end) {
        p->suspicious = h;
        end_at(p, h->number);
    } else if (h->trial.result.ending != SG_CANCELLED && h->trial.verdict == SG_AC) {
        p->tried++;
        note_usage(p, &h->trial.result);
    }
}

static void pursue(void *user)
{
    hunter *h = user;
    party *p = h->party;
    pthread_mutex_lock(&p->lock);
    /* Whatever the clock says, no hunt passes a program that it never ran. */
    while (p->next < p->end && !sg_interrupted() &&
           (p->next == 0 || sg_now_ms() < p->deadline_ms)) {
        h->number = p->next++;
        sg_runner_resume(h->runner);
        pthread_mutex_unlock(&p->lock);
        sg_show_progress(p->subject->progress, SG_MSG("progress.hunting", h->number + 1));
        sg_error error;
        bool ran = try_input(h, &error);
        pthread_mutex_lock(&p->lock);
        record(p, h, ran ? NULL : &error);
    }
    pthread_mutex_unlock(&p->lock);
}

/* False if the hunt is over. */
static bool clear_suspicion(party *p)
{
    hunter *h = p->suspicious;
    sg_trial *trial = &h->trial;
    /* Unless time was short, the warm runner differs from a fresh one or the program from itself.
     */
    if (trial->verdict != SG_TLE)
        p->start = SG_FRESH;
    sg_runner_resume(h->runner);
    if (trial->result.warm || sg_may_be_crowded_out(&trial->result))
        p->broken = !sg_run_trial(h->runner, p->subject->allowance, SG_FRESH, trial, p->error);
    if (p->broken || trial->result.ending == SG_CANCELLED)
        return false;
    note_usage(p, &trial->result);
    p->tried = p->next = h->number + 1;
    if (trial->verdict == SG_AC)
        return true;
    p->judgement->failure = *trial;
    *trial = (sg_trial){0};
    return false;
}

static bool gather(party *p, sg_habitat habitat)
{
    size_t wanted = sg_count_workers(p->subject, SIZE_MAX);
    p->hunters = calloc(wanted, sizeof *p->hunters);
    if (!p->hunters)
        return sg_fail_memory(p->error);
    while (p->count < wanted) {
        hunter *h = &p->hunters[p->count];
        *h = (hunter){p, sg_runner_open(p->subject->program, p->error), .number = NO_CASE};
        if (!h->runner)
            break;
        p->count++;
        if (!sg_prey_open(&h->prey, habitat, p->error))
            return false;
    }
    return p->count > 0;
}

static void disband(party *p)
{
    for (size_t i = 0; i < p->count; i++) {
        sg_runner_close(p->hunters[i].runner);
        sg_prey_close(&p->hunters[i].prey);
        sg_trial_free(&p->hunters[i].trial);
    }
    free(p->hunters);
    (void)pthread_mutex_destroy(&p->lock);
}

bool sg_hunt(const sg_subject *subject, sg_hunt_terms terms, sg_judgement *judgement,
             sg_error *error)
{
    party p = {subject, judgement, .start = SG_WARM, .lock = PTHREAD_MUTEX_INITIALIZER,
               .error = error};
    p.broken = !gather(&p, terms.habitat);
    p.deadline_ms = sg_now_ms() + (int64_t)(terms.seconds * 1000);
    for (bool going = !p.broken; going;) {
        p.end = terms.cases;
        p.suspicious = NULL;
        sg_work_together(pursue, p.hunters, p.count, sizeof *p.hunters);
        going = !p.broken && p.suspicious && clear_suspicion(&p);
    }
    judgement->origin = SG_FROM_HUNT;
    judgement->seed = terms.habitat.seed;
    judgement->cases_run = (size_t)p.tried;
    disband(&p);
    return !p.broken;
}
