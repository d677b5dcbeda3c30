/* From coarse to fine: a short start of each axis, then ever smaller chunks out of it, and last
 * whatever can be spared at its front. */
#include "explain/probe/edit.h"
#include "explain/shrink/shrinker.h"

enum {
    /* After this many chunks of one size in vain, finer ones are unlikely to do better. */
    MAX_FUTILE_CUTS = 32,
    MAX_FUTILE_HUGE_CUTS = 3,
    /* A program's capacity is usually a round number, and its failure shows a few items later. */
    LEAST_ROUND = 100,
    BEFORE_ROUND = 2,
    AFTER_ROUND = 14
};

static int length_of(const sg_shrinker *shrinker, size_t axis)
{
    return shrinker->best.traits.lengths[axis];
}

static int least_length(const sg_shrinker *shrinker, size_t axis)
{
    return sg_axis_of(&shrinker->log->evaluator, axis)->min;
}

static bool is_huge(const sg_shrinker *shrinker)
{
    return shrinker->best.text.size > SG_HUGE_INPUT;
}

static int step_of(const sg_shrinker *shrinker, size_t axis)
{
    return sg_length_step(&shrinker->log->evaluator, axis);
}

/* `count` is a multiple of the axis's step. */
static bool try_cut(sg_shrinker *shrinker, size_t axis, int first, int count)
{
    sg_evaluator *evaluator = &shrinker->log->evaluator;
    if (count == 0 || length_of(shrinker, axis) - count < least_length(shrinker, axis) ||
        !sg_shrinker_goes_on(shrinker) ||
        !sg_reload(evaluator, &shrinker->best.text, &shrinker->best.traits))
        return false;
    sg_input_sample *proposal = &shrinker->proposal;
    sg_cut(evaluator, axis, first, count, &proposal->text);
    return sg_evaluate_held(evaluator, &proposal->text, &proposal->traits) &&
           sg_is_smaller(&proposal->traits, &shrinker->best.traits) && sg_test_proposal(shrinker);
}

/* Tries the shortest start of at least `kept` items that the axis allows. */
static bool try_start(sg_shrinker *shrinker, size_t axis, int kept)
{
    int length = length_of(shrinker, axis);
    int count = length - kept - (length - kept) % step_of(shrinker, axis);
    return try_cut(shrinker, axis, length - count, count);
}

/* Two lengths, and the one between them that is to be tried next. */
typedef struct {
    int64_t low, high, next;
} bracket;

static void consider_length(bracket *range, int64_t length)
{
    int64_t middle = (range->low + range->high) / 2;
    int64_t distance = SG_MAX(length - middle, middle - length);
    if (length > range->low && length < range->high &&
        (range->next == 0 || distance < SG_MAX(range->next - middle, middle - range->next)))
        range->next = length;
}

static void consider_round(bracket *range, int64_t round)
{
    if (round < LEAST_ROUND)
        return;
    consider_length(range, round - BEFORE_ROUND);
    consider_length(range, round + AFTER_ROUND);
}

/* Bisects among the neighbours of round numbers first. That finds a capacity of a million in
 * half the runs, and costs few more where there is none. */
static int next_length(int passing, int failing)
{
    bracket range = {passing, failing, 0};
    for (int64_t power = 1; power <= failing; power *= 10)
        for (int digit = 1; digit <= 9; digit++)
            consider_round(&range, digit * power);
    for (int64_t power = 1; power <= failing; power *= 2)
        consider_round(&range, power);
    return range.next ? (int)range.next : passing + (failing - passing) / 2;
}

/* Growing from the least keeps the inputs that are run small, however large the best is. */
static void keep_shortest_start(sg_shrinker *shrinker, size_t axis)
{
    enum { SHORT = 16 };
    int passing = least_length(shrinker, axis) - 1;
    int stride = 1;
    while (passing + stride < length_of(shrinker, axis) &&
           !try_start(shrinker, axis, passing + stride)) {
        passing += stride;
        stride *= stride < SHORT ? 2 : 4;
    }
    while (passing + 1 < length_of(shrinker, axis)) {
        int kept = next_length(passing, length_of(shrinker, axis));
        if (!try_start(shrinker, axis, kept))
            passing = kept;
    }
}

/* False if so many cuts in a row were in vain that finer ones are not worth their runs. */
static bool remove_chunks(sg_shrinker *shrinker, size_t axis, int size)
{
    int futile = 0;
    for (int first = 0; first + size <= length_of(shrinker, axis);) {
        if (try_cut(shrinker, axis, first, size)) {
            futile = 0;
            continue;
        }
        first += size;
        if (++futile >= MAX_FUTILE_HUGE_CUTS && is_huge(shrinker))
            return false;
    }
    return futile < MAX_FUTILE_CUTS;
}

/* Where only the size matters, the shortest failing start may still be a little above it: the
 * first item too many need not change the answer. */
static void trim_front(sg_shrinker *shrinker, size_t axis)
{
    int count = step_of(shrinker, axis);
    while (try_cut(shrinker, axis, 0, count))
        count *= 2;
    while ((count /= 2) >= step_of(shrinker, axis))
        (void)try_cut(shrinker, axis, 0, count);
}

static void shrink_axis(sg_shrinker *shrinker, size_t axis)
{
    keep_shortest_start(shrinker, axis);
    int step = step_of(shrinker, axis);
    int steps = (length_of(shrinker, axis) - least_length(shrinker, axis)) / step;
    while (steps > 0 && remove_chunks(shrinker, axis, steps * step) && steps > 1)
        steps = SG_MIN((steps + 1) / 2, length_of(shrinker, axis) / step);
    if (steps > 1)
        trim_front(shrinker, axis);
}

bool sg_shrink_lengths(sg_shrinker *shrinker)
{
    const sg_evaluator *evaluator = &shrinker->log->evaluator;
    uint64_t start = shrinker->best.traits.hash;
    uint64_t before;
    do {
        before = shrinker->best.traits.hash;
        /* Steps first: cutting off their end changes nothing that came before. */
        for (int steps = 1; steps >= 0; steps--)
            for (size_t axis = 0; axis < evaluator->axis_count; axis++)
                if (sg_axis_of(evaluator, axis)->steps == steps)
                    shrink_axis(shrinker, axis);
    } while (shrinker->best.traits.hash != before && !is_huge(shrinker));
    return shrinker->best.traits.hash != start;
}
