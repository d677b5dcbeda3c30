#include "locate/state/match.h"

#include <stdlib.h>

enum {
    MAX_TARGETS = 48,
    MAX_SEARCH_VISITS = 60,
    FRUITLESS_RUNS = 12,
    PILOTS = 9,
    EARLY_FRAMES = 24
};
enum {
    NUMBER_WEIGHT = 3,
    ENTRY_WEIGHT = 3,
    MOST_WEIGHT = 15,
    MOST_NEAR_WEIGHT = 8,
    LEAST_TOTAL_WEIGHT = 18
};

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
    bool *recurs;             /* by schedule: it is a phase of a move */
    int passing_count;
    enum { PLAIN_VIEWS, RINGS, FAVOURITES } stage;
    sg_follower favourites[MAX_TARGETS]; /* the best of each target, on any schedule */
    int favourite_weights[MAX_TARGETS];

    /* Of the checkpoint in hand. */
    fit *fits; /* by schedule */
    const sg_sample *pilot;
    sg_sources sources;
    bool varies[SG_MAX_SOURCES]; /* it is not the same at every visit, as a table is */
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

/* A run that fails may take other steps than the model, so passing runs decide if there are some.
 */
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
        is_modest |=
            visits > 0 && (spare <= 3 * (visits - spare) || s->record.ending == SG_RECORD_CUT);
        if (!s->expected.is_complete ||
            !(m->passing_count < 3 ? s->record.ending == SG_RECORD_EXITED : s->passes))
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

/* A checkpoint inside a move has many more visits than the search has frames. */
static bool may_end_moves(const matcher *m, int checkpoint)
{
    bool has_ended = false;
    for (const sg_sample *s = m->samples->list; s < m->samples->list + m->samples->count; s++) {
        int visits = sg_visits_of(s, checkpoint).count;
        if (s->record.ending != SG_RECORD_EXITED || !visits)
            continue;
        if (visits <= s->expected.frame_count)
            return true;
        has_ended = true;
    }
    return !has_ended;
}

static int weight_of(const sg_walk *walk, int news)
{
    return walk->extent.rank == 0 ? NUMBER_WEIGHT : SG_MIN(news * ENTRY_WEIGHT, MOST_WEIGHT);
}

static void walk_to_mismatch(sg_walk *walk, int start_time, sg_merit *merit)
{
    const sg_expected_run *run = &walk->sample->expected;
    int earlier_hits = merit->hits;
    int most = run->is_search ? MAX_SEARCH_VISITS : INT32_MAX;
    for (sg_sighting seen; walk->visit < most && sg_next_sighting(walk, &seen);) {
        if (!merit->time && (!run->is_search || run->frames[seen.frame].step > 0))
            merit->time = start_time + seen.time + 1;
        if (!seen.matches) {
            int nearness = seen.is_read ? sg_nearness(walk, seen.frame) : 0;
            merit->weight += SG_MIN(nearness, SG_MIN(MOST_NEAR_WEIGHT, 2 * nearness / 3 + 1));
            merit->near_misses += nearness > 0;
            merit->misses++;

            return;
        }
        merit->matches += !run->is_search;
        if (!seen.news)
            continue;
        merit->weight += weight_of(walk, seen.news);
        merit->later_hits += merit->hits++ > earlier_hits;
        merit->phase_hits += seen.sees_phase;
    }
}

static bool is_hopeless(const sg_walk *walk, sg_merit merit)
{
    if (walk->extent.rank == 0)
        return merit.misses >= FRUITLESS_RUNS / 3 && 2 * merit.hits < merit.misses;
    return merit.misses >= FRUITLESS_RUNS && 2 * merit.weight < merit.misses;
}

static sg_merit merit_of(matcher *m, const sg_follower *follower)
{
    sg_merit merit = {0};
    for (int i = 0; i < m->samples->count; i++) {
        sg_begin_walk(&m->walk, follower, &m->samples->list[i]);
        walk_to_mismatch(&m->walk, i * (INT32_MAX / SG_MAX_SAMPLES), &merit);
        if (is_hopeless(&m->walk, merit))
            break;
    }
    /* A loose reading wins only if it explains more. */
    merit.weight -= follower->turn_sign   ? merit.weight / 3
                    : follower->symmetric ? merit.weight / 8
                                          : 0;
    merit.weight -= follower->source.depth == 2 ? merit.weight / 8 : 0;
    merit.weight += m->stage == FAVOURITES ? merit.weight / 4 : 0;
    return merit;
}

static int compare_merits(sg_merit a, sg_merit b)
{
    return a.weight != b.weight ? a.weight - b.weight : a.matches - b.matches;
}

/* A follower that never saw its phase change anything may stand before the code of that phase. */
static bool is_convincing(const matcher *m, const sg_follower *follower, sg_merit merit, fit how)
{
    int least_phase_hits = follower->target.number ? 1 + merit.misses / 6 : 1;
    bool sees_phase = merit.phase_hits >= least_phase_hits || merit.near_misses > 2 ||
                      follower->schedule == 0 || follower->schedule == SG_BETWEEN_STEPS ||
                      m->pilot->expected.is_search;
    bool goes_on = merit.later_hits >= SG_MAX(3, merit.hits / 6);
    /* The main quantity is so particular that one match a run is proof. A lesser one is not. */
    bool is_proven = follower->target.number == 0 || goes_on || merit.hits >= 4 * merit.misses ||
                     (m->pilot->expected.is_search && merit.near_misses > merit.misses / 2);
    return merit.weight >= LEAST_TOTAL_WEIGHT && sees_phase && is_proven &&
           (how.is_regular || (goes_on && m->walk.extent.rank));
}

static void offer(matcher *m, sg_ranked_follower *best, const sg_follower *follower, fit how)
{
    sg_merit merit = merit_of(m, follower);
    if (!is_convincing(m, follower, merit, how))
        return;
    int order = compare_merits(merit, best->merit);
    order = order ? order : how.is_regular - best->is_regular;
    order = order ? order : abs(best->spare_visits) - abs(how.spare_visits);

    if (order > 0 || (order == 0 && merit.time < best->merit.time))
        *best = (sg_ranked_follower){*follower, merit, how.spare_visits, how.is_regular};
}

static bool is_possible(const matcher *m, const sg_quantity *quantity, int index)
{
    int schedule = schedule_at(index);
    return m->fits[index].is_possible &&
           (schedule < 0 ? !quantity->phases : sg_quantity_applies(quantity, schedule));
}

static bool is_blank(const sg_walk *walk)
{
    for (size_t i = 0; i < sg_entry_count(walk->extent); i++)
        if (walk->actual[i])
            return false;
    return true;
}

/* Whether the value just read is, or is near, that of an early or the last frame. */
static bool resembles_a_frame(const sg_walk *walk)
{
    const sg_expected_run *run = &walk->sample->expected;
    for (int frame = is_blank(walk) ? run->frame_count : 0; frame < run->frame_count; frame++) {
        if (run->is_search && run->frames[frame].step > 1)
            frame = run->frames[frame].end - 1;
        else if ((frame < EARLY_FRAMES || frame + EARLY_FRAMES / 4 > run->frame_count) &&
                 sg_resembles(walk, frame))
            return true;
    }
    return false;
}

/* A quick test that spares most readings the walks on every schedule. */
static bool is_plausible(matcher *m, const sg_follower *follower)
{
    sg_walk *walk = &m->walk;
    sg_begin_walk(walk, follower, m->pilot);
    if (!sg_read_follower(walk, walk->visits.times[0]))
        return false;
    if (walk->extent.rank == 0 || follower->symmetric || m->stage == FAVOURITES)
        return true;
    for (int i = 0; i < PILOTS; i++) {
        sg_begin_walk(walk, follower, &m->samples->list[i * m->samples->count / PILOTS]);
        int visit = i % 3 == 2 ? walk->visits.count - 1 : SG_MIN(i % 3, walk->visits.count - 1);
        if (visit >= 0 && sg_read_follower(walk, walk->visits.times[visit]) &&
            resembles_a_frame(walk))
            return true;
    }
    return false;
}

static void try_schedules(matcher *m, int target, sg_follower follower)
{
    const sg_quantity *quantity = follower.target.quantity;
    if (!is_plausible(m, &follower))
        return;
    for (int i = 0; i < m->schedule_count; i++) {
        follower.schedule = schedule_at(i);
        if (is_possible(m, quantity, i))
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
    bool is_wanted = false;
    for (int i = 0; i < m->schedule_count; i++)
        is_wanted |= is_possible(m, follower.target.quantity, i);
    bool may_turn = follower.target.quantity->traits & SG_SYMMETRIC;
    for (size_t i = 0; is_wanted && i < m->sources.count; i++) {
        follower.source = m->sources.list[i];
        if (!m->varies[i] || !may_hold(m, now, follower.source, follower.target))
            continue;
        for (size_t j = 0; j < m->views[target].count; j++) {
            follower.view = m->views[target].list[j];
            follower.symmetric = false;
            (m->stage == RINGS ? try_turns : try_schedules)(m, target, follower);
            follower.symmetric = true;
            if (may_turn && !follower.view.transposed && m->stage != RINGS)
                try_schedules(m, target, follower);
        }
    }
}

static bool has_twin(const matcher *m, int checkpoint)
{
    int kind = checkpoint % SG_CHECKPOINTS_A_LINE;
    bool same = kind == SG_ON_ARRIVING_FORWARD || kind == SG_ON_ARRIVING_BACKWARD;
    for (const sg_sample *s = m->samples->list; s < m->samples->list + m->samples->count; s++)
        same =
            same && sg_visits_of(s, checkpoint).count == sg_visits_of(s, checkpoint - kind).count;
    return same;
}

static bool varies(const matcher *m, int checkpoint, sg_source source, uint64_t first)
{
    for (int i = 0; i < m->samples->count; i++) {
        const sg_sample *sample = &m->samples->list[m->samples->count - 1 - i];
        sg_visits visits = sg_visits_of(sample, checkpoint);
        sg_moment now = {&sample->record, visits.count ? visits.times[i % visits.count] : 0};
        if (visits.count && sg_value_hash(now, sg_source_value(now, source)) != first)
            return true;
    }
    return false;
}

static void list_sources(matcher *m, int checkpoint)
{
    sg_moment now = {&m->pilot->record, sg_visits_of(m->pilot, checkpoint).times[0]};
    sg_list_sources(now, &m->sources);
    for (size_t i = 0; i < m->sources.count; i++) {
        sg_source source = m->sources.list[i];
        m->varies[i] =
            varies(m, checkpoint, source, sg_value_hash(now, sg_source_value(now, source)));
    }
}

/* A run that goes wrong may leave a variable unreadable. */
static int fitness(const sg_sample *sample)
{
    return sample->passes + (sample->record.ending != SG_RECORD_CRASHED);
}

/* False if no schedule fits. */
static bool take_up(matcher *m, int checkpoint)
{
    m->pilot = NULL;
    for (int i = m->samples->count - 1; i >= 0; i--)
        if (sg_visits_of(&m->samples->list[i], checkpoint).count &&
            (!m->pilot || fitness(&m->samples->list[i]) >= fitness(m->pilot)))
            m->pilot = &m->samples->list[i];
    if (!m->pilot || has_twin(m, checkpoint))
        return false;
    bool any = false;
    for (int i = 0; i < m->schedule_count; i++) {
        m->fits[i] = m->pilot->expected.is_search
                         ? (fit){m->recurs[i] && may_end_moves(m, checkpoint), true, 0}
                         : fit_of(m, checkpoint, schedule_at(i));
        any |= m->fits[i].is_possible;
    }
    if (any && m->stage != FAVOURITES)
        list_sources(m, checkpoint);
    return any;
}

/* A ring is tried only for a quantity that no plain variable was seen to turn with. */
static bool wants_ring(const matcher *m, int target)
{
    sg_target ring = m->targets[target];
    bool wanted = ring.quantity->traits & SG_RING && rank_of(m, ring) == 1;
    for (int i = 0; i < m->schedule_count; i++) {
        const sg_ranked_follower *found = &m->best[target * m->schedule_count + i];
        wanted = wanted &&
                 (found->follower.turn_sign || found->merit.later_hits < m->samples->count / 2);
    }
    return wanted;
}

static const sg_ranked_follower *best_of(const matcher *m, int target)
{
    const sg_ranked_follower *first = &m->best[target * m->schedule_count];
    const sg_ranked_follower *best = first;
    for (const sg_ranked_follower *at = first; at < first + m->schedule_count; at++)
        best = at->merit.weight > best->merit.weight ? at : best;
    return best;
}

static void try_checkpoints(matcher *m, const sg_locate_request *request)
{
    bool wanted[MAX_TARGETS];
    bool any = false;
    for (int i = 0; i < m->target_count; i++) {
        m->favourites[i] = best_of(m, i)->follower;
        m->favourite_weights[i] = best_of(m, i)->merit.weight;
        wanted[i] = m->stage == RINGS ? wants_ring(m, i)
                                      : m->stage == PLAIN_VIEWS || best_of(m, i)->merit.weight;
        any |= wanted[i];
    }
    for (int checkpoint = 0; any && checkpoint < m->samples->checkpoint_count; checkpoint++) {
        if (!sg_locate_time_left(request) || !take_up(m, checkpoint))
            continue;
        for (int i = 0; i < m->target_count; i++) {
            m->favourites[i].checkpoint = checkpoint;
            if (wanted[i] && m->stage == FAVOURITES)
                try_schedules(m, i, m->favourites[i]);
            else if (wanted[i])
                try_target(m, i, checkpoint);
        }
    }
}

static bool same_source(sg_source a, sg_source b)
{
    return a.variable == b.variable && a.depth == b.depth &&
           memcmp(a.path, b.path, (size_t)a.depth) == 0;
}

/* A variable that follows one quantity better matches another only by chance, unless the two are
 * alike, as a board and its copy are, or the prey's position and the shark's. */
static bool is_taken(const matcher *m, int target, sg_source source)
{
    sg_target own = m->targets[target];
    bool may_be = own.number && !m->samples->list[0].expected.is_search;
    for (int other = 0; may_be && other < m->target_count; other++) {
        bool is_alike = m->targets[other].quantity->meaning == own.quantity->meaning;
        int factor = rank_of(m, own) == 0 ? 2 : 1;
        if ((factor == 2 || !is_alike) && same_source(m->favourites[other].source, source) &&
            m->favourite_weights[other] > factor * m->favourite_weights[target])
            return true;
    }
    return false;
}

/* A constant that happens to equal the quantity at some point never matches twice in a run. */
static bool is_worth_keeping(const matcher *m, int index)
{
    const sg_ranked_follower *ranked = &m->best[index];
    const sg_follower *favourite = &m->favourites[index / m->schedule_count];
    return ranked->merit.weight &&
           !is_taken(m, index / m->schedule_count, ranked->follower.source) &&
           (ranked->merit.later_hits || ranked->merit.near_misses > ranked->merit.hits ||
            ranked->follower.source.variable == favourite->source.variable);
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
    m->best =
        SG_NEW(arena, sg_ranked_follower, (size_t)m->target_count * (size_t)m->schedule_count);
    m->fits = SG_NEW(arena, fit, (size_t)m->schedule_count);
    m->recurs = SG_NEW(arena, bool, (size_t)m->schedule_count);
    if (!sg_prepare_walk(&m->walk, samples, arena))
        return false;
    for (const sg_sample *s = samples->list; s < samples->list + samples->count; s++)
        for (int i = 0; i < s->expected.frame_count; i++)
            m->recurs[s->expected.frames[i].phase - SG_BETWEEN_STEPS] |=
                s->expected.frames[i].step > 0;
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
    for (m->stage = PLAIN_VIEWS; m->stage <= FAVOURITES; m->stage++)
        try_checkpoints(m, request);
    *followers = (sg_followers){m->best, 0};
    /* A search that was cut short may have missed the best, and a worse one would mislead. */
    for (int i = 0; i < m->target_count * m->schedule_count && sg_locate_time_left(request); i++)
        if (is_worth_keeping(m, i))
            m->best[followers->count++] = m->best[i];
    return true;
}
