#include "model.h"

typedef struct {
    const puzzle *in;
    const rulebook *rules;
    sg_run *run;
    world *now;
    const wish *wish_of[MAX_STUDENTS + 1]; /* by student */
    int liked_on_sitting[MAX_STUDENTS];    /* by seat */
} school;

static appeal appeal_of(const school *s, const wish *chooser, int seat)
{
    const rulebook *rules = s->rules;
    appeal found = {0};
    for (int way = 0; way < rules->choosing_neighbours; way++) {
        int next = neighbour(s->now->side, seat, way, rules->low_edges_wrap);
        int other = next == NO_SEAT ? NOBODY : s->now->seated[next];
        if (other == NOBODY)
            found.free += next != NO_SEAT || rules->walls_are_free;
        else
            found.liked += rules->counts_admirers ? likes(s->wish_of[other], chooser->student)
                                                  : likes(chooser, other);
    }
    return found;
}

static int merit_of(const rulebook *rules, appeal seat)
{
    return LIKED_WEIGHT * seat.liked + rules->free_sign * rules->free_weight * seat.free;
}

/* Seats are tried in reading order, and only a better one replaces the best so far. */
static int choose_seat(school *s, const wish *chooser)
{
    const rulebook *rules = s->rules;
    world *now = s->now;
    int best = NO_SEAT;
    bool any_appeal = false;
    for (int seat = 0; seat < student_count(s->in); seat++) {
        now->was_free[seat] = now->seated[seat] == NOBODY;
        if (!now->was_free[seat])
            continue;
        appeal here = now->appeals[seat] = appeal_of(s, chooser, seat);
        any_appeal |= here.liked || here.free;
        if (best == NO_SEAT || merit_of(rules, here) > merit_of(rules, now->appeals[best]))
            best = seat;
    }
    if (any_appeal || rules->with_no_appeal == TAKES_FIRST_FREE)
        return best;
    return rules->with_no_appeal == TAKES_TOP_LEFT ? 0 : NO_SEAT;
}

static int liked_neighbours(const school *s, int seat)
{
    const world *now = s->now;
    int student = now->seated[seat];
    const wish *of = s->rules->scores_by_line ? &s->in->wishes[student - 1] : s->wish_of[student];
    int count = 0;
    for (int way = 0; way < s->rules->scoring_neighbours; way++) {
        int next = neighbour(now->side, seat, way, s->rules->low_edges_wrap);
        count += next != NO_SEAT && likes(of, now->seated[next]);
    }
    return count;
}

static void score_seat(school *s, int seat, int liked)
{
    int points = liked == 0 ? s->rules->points_for_none : s->rules->points_for_one;
    for (int i = 1; i < liked; i++)
        points *= 10;
    s->now->points[seat] = (int16_t)points;
    s->now->score += points;
}

static void sit_down(school *s, const wish *chooser)
{
    world *now = s->now;
    now->latest = *chooser;
    now->seat = choose_seat(s, chooser);
    if (now->seat != NO_SEAT) {
        now->seated[now->seat] = (int16_t)chooser->student;
        s->liked_on_sitting[now->seat] = liked_neighbours(s, now->seat);
        if (s->rules->scores_on_sitting)
            score_seat(s, now->seat, s->liked_on_sitting[now->seat]);
    }
    note_seat(s->run, now);
    sg_show(s->run, PHASE_SEAT, now, sizeof *now);
}

static void score(school *s)
{
    for (int seat = 0; !s->rules->scores_on_sitting && seat < student_count(s->in); seat++) {
        if (s->now->seated[seat] == NOBODY)
            continue;
        int liked = liked_neighbours(s, seat);
        score_seat(s, seat, liked);
        sg_note(s->run, MET_SCORES_NONE + liked);
        sg_note_if(s->run, liked > s->liked_on_sitting[seat], MET_LATER_FRIEND);
    }
    sg_show(s->run, PHASE_SCORE, s->now, sizeof *s->now);
}

static void hold_class(const puzzle *in, const rulebook *rules, world *now, sg_run *run)
{
    school s = {.in = in, .rules = rules, .run = run, .now = now};
    memset(now, 0, sizeof *now);
    now->side = in->side;
    for (int i = 0; i < student_count(in); i++)
        s.wish_of[in->wishes[i].student] = &in->wishes[i];
    note_start(run, in);
    sg_show(run, PHASE_START, now, sizeof *now);
    for (int i = 0; i < student_count(in) && sg_next_step(run); i++)
        sit_down(&s, rules->sits_by_number ? s.wish_of[i + 1] : &in->wishes[i]);
    score(&s);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    world now;
    hold_class(input, rules, &now, run);
    sg_print(run, now.score);
}

static const rulebook right_rules = {
    .sits_by_number = false,
    .choosing_neighbours = BESIDE,
    .walls_are_free = false,
    .low_edges_wrap = false,
    .counts_admirers = false,
    .free_weight = 1,
    .free_sign = 1,
    .with_no_appeal = TAKES_FIRST_FREE,
    .scoring_neighbours = BESIDE,
    .scores_on_sitting = false,
    .scores_by_line = false,
    .points_for_none = 0,
    .points_for_one = 1,
};

/* The room once all have sat down by the right rules. */
static void seat_all(const puzzle *in, world *now)
{
    hold_class(in, &right_rules, now, &(sg_run){.step_budget = MAX_STUDENTS + 1});
}
