#include "locate/state/follow/merit.h"

enum {
    MAX_SEARCH_VISITS = 60,

    FRUITLESS_RUNS = 12,
    TRIED_SAMPLES = 9,
    EARLY_FRAMES = 24
};
enum {
    NUMBER_WEIGHT = 3,
    ENTRY_WEIGHT = 3,
    MOST_WEIGHT = 15,
    MOST_NEAR_WEIGHT = 8,
    LEAST_TOTAL_WEIGHT = 18
};

/* The entries' sum and sum of squares: equal for the same things in other places. */
static bool has_same_things(const int64_t *expected, const int64_t *actual, size_t size)
{
    uint64_t sum = 0;
    uint64_t squares = 0;
    for (size_t i = 0; i < size; i++) {
        uint64_t a = (uint64_t)(expected[i] == SG_ANY ? actual[i] : expected[i]);
        uint64_t b = (uint64_t)actual[i];
        sum += a - b;
        squares += a * a - b * b;
    }
    return sum == 0 && squares == 0;
}

/* How much of what the frame's phase changed the program got right, less what it changed besides.
 * This finds a variable that is never quite right. */
static int nearness_to(const sg_walk *walk, int frame)
{
    int parent = walk->sample->expected.frames[frame].parent;
    if (walk->extent.rank == 0 || !sg_applies_at(walk, parent) ||
        !sg_count_differences(walk, parent, walk->actual, 1))
        return 0;
    const int64_t *old = sg_expected_entries(walk, parent);
    const int64_t *now = sg_expected_entries(walk, frame);
    size_t size = sg_entry_count(walk->extent);
    int nearness = 0;
    for (size_t i = 0; i < size; i++) {
        if (now[i] == old[i])
            nearness -= sg_entry_differs(now[i], walk->actual[i]);
        else
            nearness += now[i] != 0 && now[i] == walk->actual[i];
    }
    bool is_rearranged = sg_count_changes(walk, parent, frame) &&
                         walk->follower->target.quantity->meaning == SG_NAME &&
                         has_same_things(now, walk->actual, size);
    return SG_MAX(nearness, 0) + is_rearranged;
}

static bool resembles(const sg_walk *walk, int frame)
{
    if (!sg_applies_at(walk, frame))
        return false;
    if (!sg_count_differences(walk, frame, walk->actual, 1))
        return sg_count_changes(walk, SG_NO_FRAME, frame) > 0;
    return walk->sample->expected.frames[frame].step == 1 && nearness_to(walk, frame) > 0;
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
                 resembles(walk, frame))
            return true;
    }
    return false;
}

/* It looks at the first, the second or the last visit of a few samples. */
bool sg_is_plausible(sg_walk *walk, const sg_samples *samples, const sg_follower *follower)
{
    if (sg_rank_of(samples, follower->target) == 0 || follower->symmetric)
        return true;
    for (int i = 0; i < TRIED_SAMPLES; i++) {
        sg_begin_walk(walk, follower, &samples->list[i * samples->count / TRIED_SAMPLES]);
        int visit = i % 3 == 2 ? walk->visits.count - 1 : SG_MIN(i % 3, walk->visits.count - 1);
        if (visit >= 0 && sg_read_follower(walk, walk->visits.times[visit]) &&
            resembles_a_frame(walk))
            return true;
    }
    return false;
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
            int nearness = seen.is_read ? nearness_to(walk, seen.frame) : 0;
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

sg_merit sg_merit_of(sg_walk *walk, const sg_samples *samples, const sg_follower *follower)
{
    sg_merit merit = {0};
    for (int i = 0; i < samples->count; i++) {
        sg_begin_walk(walk, follower, &samples->list[i]);
        walk_to_mismatch(walk, i * (INT32_MAX / SG_MAX_SAMPLES), &merit);
        if (is_hopeless(walk, merit))
            break;
    }
    /* A loose reading wins only if it explains more. */
    merit.weight -= follower->turn_sign   ? merit.weight / 3
                    : follower->symmetric ? merit.weight / 8
                                          : 0;
    merit.weight -= follower->source.depth == 2 ? merit.weight / 8 : 0;
    return merit;
}

/* A follower that never saw its phase change anything may stand before the code of that phase. */
bool sg_is_convincing(const sg_samples *samples, const sg_follower *follower, sg_merit merit,
                      sg_fit fit)
{
    bool is_search = samples->list[0].expected.is_search;
    int least_phase_hits = follower->target.number ? 1 + merit.misses / 6 : 1;
    bool sees_phase = merit.phase_hits >= least_phase_hits || merit.near_misses > 2 ||
                      follower->schedule == 0 || follower->schedule == SG_BETWEEN_STEPS ||
                      is_search;
    bool goes_on = merit.later_hits >= SG_MAX(3, merit.hits / 6);
    /* The main quantity is so particular that one match a run is proof. A lesser one is not. */
    bool is_proven = follower->target.number == 0 || goes_on || merit.hits >= 4 * merit.misses ||
                     (is_search && merit.near_misses > merit.misses / 2);
    return merit.weight >= LEAST_TOTAL_WEIGHT && sees_phase && is_proven &&
           (fit.is_regular || (goes_on && sg_rank_of(samples, follower->target)));
}
