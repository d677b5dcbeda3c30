/* From coarse to fine: a short start or end of each axis, then ever smaller chunks out of it. */
#include "explain/probe/edit.h"
#include "explain/shrink/shrinker.h"

/* After this many chunks of one size in vain, finer ones are unlikely to do better. */
enum { MAX_FUTILE_CUTS = 32 };

static int length_of(const sg_shrinker *shrinker, size_t axis)
{
    return shrinker->best.traits.lengths[axis];
}

static int least_length(const sg_shrinker *shrinker, size_t axis)
{
    return sg_axis_of(&shrinker->log->evaluator, axis)->min;
}

static bool try_cut(sg_shrinker *shrinker, size_t axis, int first, int count)
{
    sg_evaluator *evaluator = &shrinker->log->evaluator;
    if (length_of(shrinker, axis) - count < least_length(shrinker, axis) ||
        !sg_stage_goes_on(shrinker->log) || !sg_load(evaluator, &shrinker->best.text))
        return false;
    sg_cut(evaluator, axis, first, count, &shrinker->proposal.text);
    return sg_offer(shrinker);
}

static bool try_start(sg_shrinker *shrinker, size_t axis, int kept)
{
    return try_cut(shrinker, axis, kept, length_of(shrinker, axis) - kept);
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
        int middle = passing + (length_of(shrinker, axis) - passing) / 2;
        if (!try_start(shrinker, axis, middle))
            passing = middle;
    }
}

/* Returns how many cuts failed since the last that did not. */
static int remove_chunks(sg_shrinker *shrinker, size_t axis, int size)
{
    int futile = 0;
    for (int first = 0; first + size <= length_of(shrinker, axis);) {
        if (try_cut(shrinker, axis, first, size)) {
            futile = 0;
        } else {
            futile++;
            first += size;
        }
    }
    return futile;
}

static void shrink_axis(sg_shrinker *shrinker, size_t axis)
{
    keep_shortest_start(shrinker, axis);
    for (int size = length_of(shrinker, axis) - least_length(shrinker, axis); size > 0;) {
        if (remove_chunks(shrinker, axis, size) >= MAX_FUTILE_CUTS || size == 1)
            return;
        size = SG_MIN((size + 1) / 2, length_of(shrinker, axis));
    }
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
    } while (shrinker->best.traits.hash != before);
    return before != start;
}
