#include "locate/state/match.h"

enum { MAX_TARGETS = 48, MAX_SEARCH_VISITS = 120, FRUITLESS_RUNS = 6 };
enum { NUMBER_WEIGHT = 3, ENTRY_WEIGHT = 3, MOST_WEIGHT = 15, LEAST_TOTAL_WEIGHT = 18 };

/* How a checkpoint's visits fit a schedule's frames in number. */
typedef struct {
    bool is_possible, is_regular;
    int spare_visits;
} fit;

typedef struct {
    const sg_samples *samples;
    sg_walk walk;
    sg_target targets[MAX_TARGETS];
    sg_views *views; /* by target */
    int target_count;
    int schedule_count;
    sg_ranked_follower *best; /* by target, then schedule */
    int passing_count;
    bool tries_rings;

    /* Of the checkpoint in hand. */
    fit *fits; /* by schedule */
    const sg_sample *pilot;
    sg_sources sources;
} matcher;

static int schedule_at(int index)
{
    return index + SG_BETWEEN_STEPS;
}

static int count_scheduled(const sg_expected_run *run, int schedule)
{
    int count = 0;
    for (int frame = 0; frame < run->frame_count; frame++)
        count += sg_is_scheduled(run, schedule, frame);
    return count;
}

int sg_spare_visits(const sg_sample *sample, int checkpoint, int schedule)
{
    return sg_visits_of(sample, checkpoint).count - count_scheduled(&sample->expected, schedule);
}

/* A run that fails may take other steps than the model, so passing runs decide if there are some. */
static fit fit_of(const matcher *m, int checkpoint, int schedule)
{
    int votes[3] = {0};
    int voters = 0;
    int most_frames = 0;
    bool is_modest = false;
    for (const sg_sample *s = m->samples->list; s < m->samples->list + m->samples->count; s++) {
        int visits = sg_visits_of(s, checkpoint).count;
        int spare = sg_spare_visits(s, checkpoint, schedule);
        most_frames = SG_MAX(most_frames, visits - spare);
        is_modest |= visits > 0 && (spare <= 3 * (visits - spare) || !(s->passes || s->fails));
        if (!s->expected.is_complete || !(m->passing_count < 3 ? s->passes || s->fails : s->passes))
            continue;
        voters++;
        if (spare >= -1 && spare <= 1)
            votes[spare + 1]++;
    }
    int spare = votes[1] >= SG_MAX(votes[0], votes[2]) ? 0 : votes[2] >= votes[0] ? 1 : -1;
    bool is_regular = 2 * votes[spare + 1] > voters && (most_frames > 1 || spare == 0);
    return (fit){is_regular || (m->passing_count < 3 && is_modest && most_frames > 1), is_regular,
                 spare};
}

static int weight_of(const sg_walk *walk, int news)
{
    return walk->extent.rank == 0 ? NUMBER_WEIGHT : SG_MIN(news * ENTRY_WEIGHT, MOST_WEIGHT);
}

static void walk_to_mismatch(sg_walk *walk, sg_merit *merit)
{
    int most = walk->sample->expected.is_search ? MAX_SEARCH_VISITS : INT32_MAX;
    for (sg_sighting seen; walk->visit < most && sg_next_sighting(walk, &seen);) {
        if (!seen.matches) {
            merit->misses++;
            merit->passing_misses += walk->sample->passes;
            return;
        }
        if (!seen.news)
            continue;
        merit->weight += weight_of(walk, seen.news);
        merit->hits++;
        merit->later_hits += walk->visit > 1;
        merit->phase_hits += seen.sees_phase;
    }
}

static sg_merit merit_of(matcher *m, const sg_follower *follower)
{
    sg_merit merit = {0};
    for (int i = 0; i < m->samples->count; i++) {
        sg_begin_walk(&m->walk, follower, &m->samples->list[i]);
        walk_to_mismatch(&m->walk, &merit);
        if (merit.hits == 0 && (merit.passing_misses > 2 || merit.misses >= FRUITLESS_RUNS))
            break;
    }
    /* A loose reading wins only if it explains more. */
    merit.weight -= follower->symmetric ? merit.weight / 8 : 0;
    return merit;
}

static int compare_merits(sg_merit a, sg_merit b)
{
    return a.weight != b.weight ? a.weight - b.weight : b.misses - a.misses;
}

/* Puts checkpoints in order of time: by the first visit, in the first sample that has any. */
static int first_visit_time(const matcher *m, int checkpoint)
{
    const int sample_span = INT32_MAX / SG_MAX_SAMPLES;
    int sample = (int)(m->pilot - m->samples->list);
    return sample * sample_span + sg_visits_of(m->pilot, checkpoint).times[0];
}

static void offer(matcher *m, sg_ranked_follower *best, const sg_follower *follower, fit how)
{
    sg_merit merit = merit_of(m, follower);
    if (merit.weight < LEAST_TOTAL_WEIGHT || (!how.is_regular && merit.later_hits < 2))
        return;
    int order = compare_merits(merit, best->merit);
    order = order ? order : how.is_regular - best->is_regular;
    int time = first_visit_time(m, follower->checkpoint);
    if (order > 0 || (order == 0 && time < best->first_time))
        *best = (sg_ranked_follower){*follower, time, merit, how.spare_visits, how.is_regular};
}

static void try_schedules(matcher *m, int target, sg_follower follower)
{
    const sg_quantity *quantity = follower.target.quantity;
    sg_begin_walk(&m->walk, &follower, m->pilot);
    if (!sg_read_follower(&m->walk, m->walk.visits.times[0]))
        return;
    for (int i = 0; i < m->schedule_count; i++) {
        follower.schedule = schedule_at(i);
        bool applies = follower.schedule < 0 || sg_quantity_applies(quantity, follower.schedule);
        if (applies && m->fits[i].is_possible)
            offer(m, &m->best[target * m->schedule_count + i], &follower, m->fits[i]);
    }
}

static void try_turns(matcher *m, int target, sg_follower follower)
{
    if (follower.view.layout != SG_INDEXED || follower.view.taken > 1 || follower.view.taken < -1)
        return;
    sg_begin_walk(&m->walk, &follower, m->pilot);
    if (!sg_read_follower(&m->walk, m->walk.visits.times[0]))
        return;
    for (size_t i = 0; i < m->sources.count; i++) {
        follower.turn = m->sources.list[i];
        /* An offset is a variable or a field, or stands in a list at the row's own index. */
        bool is_likely = follower.turn.depth == 0 || follower.target.part != SG_WHOLE;
        for (int way = 0; way < 4 && is_likely; way++) {
            follower.turn_sign = way % 2 ? -1 : 1;
            follower.turn_multiple = 1 + way / 2;
            try_schedules(m, target, follower);
        }
    }
}

static int rank_of(const matcher *m, sg_target target)
{
    return m->samples->list[0].expected.extents[target.number].rank - (target.part != SG_WHOLE);
}

/* A board is not looked for among the elements of a list, but a row of one is. */
static bool may_hold(const matcher *m, sg_moment now, sg_source source, sg_target target)
{
    int rank = rank_of(m, target);
    const sg_value *value = sg_source_value(now, source);
    if (rank == 0 || source.depth == 0)
        return rank < 2 || sg_has_items(value);
    source.depth--;
    bool is_field = sg_has_pairs(sg_source_value(now, source));
    return (is_field || target.part != SG_WHOLE) && (rank < 2 || sg_has_items(value));
}

static void try_target(matcher *m, int target, int checkpoint)
{
    sg_follower follower = {m->targets[target], .checkpoint = checkpoint};
    sg_moment now = {&m->pilot->record, sg_visits_of(m->pilot, checkpoint).times[0]};
    bool may_turn = follower.target.quantity->traits & SG_SYMMETRIC;
    for (size_t i = 0; i < m->sources.count; i++) {
        follower.source = m->sources.list[i];
        if (!may_hold(m, now, follower.source, follower.target))
            continue;
        for (size_t j = 0; j < m->views[target].count; j++) {
            follower.view = m->views[target].list[j];
            follower.symmetric = false;
            (m->tries_rings ? try_turns : try_schedules)(m, target, follower);
            follower.symmetric = true;
            if (may_turn && !follower.view.transposed && !m->tries_rings)
                try_schedules(m, target, follower);
        }
    }
}

static bool has_twin(const matcher *m, int checkpoint)
{
    int kind = checkpoint % SG_CHECKPOINTS_A_LINE;
    bool same = kind == SG_ON_ARRIVING_FORWARD || kind == SG_ON_ARRIVING_BACKWARD;
    for (const sg_sample *s = m->samples->list; s < m->samples->list + m->samples->count; s++)
        same = same && sg_visits_of(s, checkpoint).count == sg_visits_of(s, checkpoint - kind).count;
    return same;
}

/* False if no schedule fits. */
static bool take_up(matcher *m, int checkpoint)
{
    m->pilot = NULL;
    for (int i = m->samples->count - 1; i >= 0; i--)
        if (sg_visits_of(&m->samples->list[i], checkpoint).count)
            m->pilot = &m->samples->list[i];
    if (!m->pilot || has_twin(m, checkpoint))
        return false;
    bool any = false;
    for (int i = 0; i < m->schedule_count; i++) {
        m->fits[i] = m->pilot->expected.is_search ? (fit){schedule_at(i) > 0, true, 0}
                                                  : fit_of(m, checkpoint, schedule_at(i));
        any |= m->fits[i].is_possible;
    }
    if (any)
        sg_list_sources((sg_moment){&m->pilot->record, sg_visits_of(m->pilot, checkpoint).times[0]},
                        &m->sources);
    return any;
}

/* A ring is tried only for a quantity that no plain variable was seen to turn with. */
static bool wants_ring(const matcher *m, int target)
{
    sg_target ring = m->targets[target];
    bool wanted = ring.quantity->traits & SG_RING && rank_of(m, ring) == 1;
    for (int i = 0; i < m->schedule_count; i++) {
        const sg_ranked_follower *found = &m->best[target * m->schedule_count + i];
        wanted = wanted && (found->follower.turn_sign || found->merit.later_hits < m->samples->count / 2);
    }
    return wanted;
}

static void try_checkpoints(matcher *m, const sg_locate_request *request)
{
    bool wanted[MAX_TARGETS];
    bool any = false;
    for (int i = 0; i < m->target_count; i++)
        any |= wanted[i] = !m->tries_rings || wants_ring(m, i);
    for (int checkpoint = 0; any && checkpoint < m->samples->checkpoint_count; checkpoint++) {
        if (!sg_locate_time_left(request) || !take_up(m, checkpoint))
            continue;
        for (int i = 0; i < m->target_count; i++)
            if (wanted[i])
                try_target(m, i, checkpoint);
    }
}

/* In a search, a single number is among the allowed ones too easily. */
static void list_targets(matcher *m)
{
    const sg_quantities *quantities = m->samples->problem->quantities;
    const sg_expected_run *run = &m->samples->list[0].expected;
    for (size_t i = 0; i < SG_MIN(quantities->count, (size_t)SG_MAX_QUANTITIES); i++) {
        bool is_split = quantities->list[i].traits & SG_SEPARATE;
        for (int part = 0; part < (is_split ? run->extents[i].lengths[0] : 1); part++) {
            sg_target target = {&quantities->list[i], i, is_split ? part : SG_WHOLE};
            if (m->target_count < MAX_TARGETS && !(run->is_search && rank_of(m, target) == 0))
                m->targets[m->target_count++] = target;
        }
    }
}

static bool prepare(matcher *m, const sg_samples *samples, sg_arena *arena)
{
    m->samples = samples;
    m->schedule_count = (int)samples->problem->model->phase_count - SG_BETWEEN_STEPS;
    for (int i = 0; i < samples->count; i++)
        m->passing_count += samples->list[i].passes;
    list_targets(m);
    m->views = SG_NEW(arena, sg_views, (size_t)m->target_count);
    m->best = SG_NEW(arena, sg_ranked_follower, (size_t)m->target_count * (size_t)m->schedule_count);
    m->fits = SG_NEW(arena, fit, (size_t)m->schedule_count);
    if (!sg_prepare_walk(&m->walk, samples, arena))
        return false;
    for (int i = 0; i < m->target_count; i++)
        sg_list_views(rank_of(m, m->targets[i]), m->targets[i].quantity->meaning, &m->views[i]);
    return true;
}

bool sg_find_followers(const sg_locate_request *request, const sg_samples *samples, sg_arena *arena,
                       sg_followers *followers)
{
    matcher *m = SG_NEW(arena, matcher, 1);
    if (!m || !prepare(m, samples, arena))
        return false;
    try_checkpoints(m, request);
    m->tries_rings = true;
    try_checkpoints(m, request);
    *followers = (sg_followers){m->best, 0};
    /* A search that was cut short may have missed the best, and a worse one would mislead. */
    for (int i = 0; i < m->target_count * m->schedule_count && sg_locate_time_left(request); i++)
        if (m->best[i].merit.weight)
            m->best[followers->count++] = m->best[i];
    return true;
}
