#include "model.h"

enum { SEARCH_BUDGET = 2 << MAX_DAYS };

static bool fits(const rulebook *rules, const puzzle *in, int day)
{
    if (rules->skips_last_job && day == in->days - 1)
        return false;
    return day + in->jobs[day].length <= in->days + rules->extra_days;
}

static bool clashes(const rulebook *rules, const puzzle *in, unsigned taken, int day)
{
    for (int other = 0; other < in->days; other++) {
        int first = SG_MIN(day, other), second = SG_MAX(day, other);
        if (taken >> other & 1 && first + in->jobs[first].length + rules->rest_days > second)
            return true;
    }
    return false;
}

static unsigned greedy_jobs(const rulebook *rules, const puzzle *in)
{
    unsigned seen = 0, taken = 0;
    for (int round = 0; rules->goes_before && round < in->days; round++) {
        int next = -1;
        for (int day = 0; day < in->days; day++)
            if (!(seen >> day & 1) &&
                (next < 0 || rules->goes_before(in->jobs[day], in->jobs[next])))
                next = day;
        seen |= 1U << next;
        if (fits(rules, in, next) && !clashes(rules, in, taken, next))
            taken |= 1U << next;
    }
    return taken;
}

typedef struct {
    const rulebook *rules;
    const puzzle *in;
    unsigned greedy;
    sg_run *run;
} planner;

static bool is_busy(const rulebook *rules, const schedule *plan)
{
    return plan->taken && plan->day < plan->free_from + rules->rest_days;
}

static bool may_choose(const planner *p, const schedule *plan, int choice)
{
    const rulebook *rules = p->rules;
    if (rules->goes_before)
        return (choice == TAKE) == (p->greedy >> plan->day & 1);
    bool has_idled = plan->taken && plan->day > plan->free_from + SG_MAX(rules->rest_days, 0);
    bool can_take = fits(rules, p->in, plan->day) && !is_busy(rules, plan) &&
                    !(rules->never_idles && has_idled);
    bool is_forced = rules->takes_every_job || (rules->takes_first_job && plan->day == 0);
    return choice == TAKE ? can_take : !(can_take && is_forced);
}

static schedule after(const puzzle *in, schedule plan, int choice)
{
    if (choice == TAKE) {
        plan.free_from = plan.day + in->jobs[plan.day].length;
        plan.taken |= 1U << plan.day;
        plan.pay += in->jobs[plan.day].pay;
    }
    plan.day++;
    return plan;
}

static int total_pay(const planner *p, const schedule *plan)
{
    return p->rules->must_end_on_last_day && plan->free_from != p->in->days ? 0 : plan->pay;
}

/* The best way to go on: of equal ones, that which takes a job sooner. */
static schedule best_from(const planner *p, schedule plan)
{
    schedule best = plan;
    bool found = false;
    for (int choice = 0; choice < CHOICES && plan.day < p->in->days; choice++)
        if (may_choose(p, &plan, choice) && sg_next_position(p->run)) {
            schedule other = best_from(p, after(p->in, plan, choice));
            if (!found || total_pay(p, &other) > total_pay(p, &best))
                best = other;
            found = true;
        }
    return best;
}

static decision decide(const planner *p, const schedule *plan, int choice)
{
    if (plan->day == p->in->days || !may_choose(p, plan, choice))
        return choice == TAKE ? TAKING_REFUSED : PASSING_REFUSED;
    if (choice == TAKE)
        return TOOK;
    return is_busy(p->rules, plan) ? BUSY : fits(p->rules, p->in, plan->day) ? PASSED_UP : TOO_LONG;
}

static void note_day(const planner *p, const schedule *plan, decision made)
{
    sg_run *run = p->run;
    int day = plan->day, over = day + p->in->jobs[day].length - p->in->days;
    sg_note_if(run, over == 1, MET_ONE_DAY_OVER);
    sg_note_if(run, over > 1, MET_FAR_OVER);
    sg_note_if(run, made == PASSED_UP, MET_PASSED_UP);
    sg_note_if(run, made == PASSED_UP && day == 0, MET_FIRST_PASSED_UP);
    sg_note_if(run, made == TOOK && plan->taken && day == plan->free_from, MET_BACK_TO_BACK);
    sg_note_if(run, made == TOOK && plan->taken && day > plan->free_from, MET_IDLE_BETWEEN);
    sg_note_if(run, made == TOOK && over == 0, MET_ENDS_ON_LAST_DAY);
    sg_note_if(run, made == TOOK && day == p->in->days - 1, MET_STARTS_ON_LAST_DAY);
}

static void note_pay(const planner *p, const schedule *plan)
{
    int best_taken = 0, best_offered = 0;
    for (int day = 0; day < p->in->days; day++) {
        int pay = fits(p->rules, p->in, day) ? p->in->jobs[day].pay : 0;
        best_offered = SG_MAX(best_offered, pay);
        best_taken = SG_MAX(best_taken, plan->taken >> day & 1 ? pay : 0);
    }
    sg_note_if(p->run, best_taken < best_offered, MET_BEST_PAID_LEFT_OUT);
    sg_note_if(p->run, plan->taken && plan->free_from < p->in->days, MET_ENDS_EARLY);
    sg_note_if(p->run, !plan->taken, MET_NO_JOB);
}

static void show_line(const planner *p, world *now, const sg_line_of_play *line)
{
    sg_show(p->run, PHASE_START, now, sizeof *now);
    for (int i = 0; i < line->length && sg_next_step(p->run); i++) {
        now->latest = decide(p, &now->plan, line->moves[i].choice);
        if (now->latest >= TAKING_REFUSED) {
            sg_refuse_move(p->run);
            sg_show(p->run, PHASE_DAY, now, sizeof *now);
            return;
        }
        note_day(p, &now->plan, now->latest);
        now->plan = after(p->in, now->plan, line->moves[i].choice);
        sg_show(p->run, PHASE_DAY, now, sizeof *now);
    }
    now->total = total_pay(p, &now->plan);
    note_pay(p, &now->plan);
    sg_show(p->run, PHASE_PAY, now, sizeof *now);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    planner p = {rules, input, greedy_jobs(rules, input), run};
    world now = {0};
    sg_line_of_play line = {.choice_count = CHOICES};
    if (sg_must_search(run)) {
        schedule best = best_from(&p, now.plan);
        line.merit = now.answer = total_pay(&p, &best);
        sg_print(run, now.answer);
        for (int day = 0; day < best.day; day++) {
            bool took = best.taken >> day & 1;
            sg_add_move(&line, took ? TAKE : PASS,
                        SG_MSG(took ? "word.take" : "word.pass", day + 1));
        }
    }
    show_line(&p, &now, sg_line_to_show(run, &line));
}

static const rulebook right_rules = {0};
