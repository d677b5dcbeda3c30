#include "replay/frame_cache.h"

#include <stdlib.h>

enum { MAX_PAIRS = 8192 };

bool sg_open_frame_cache(sg_frame_cache *cache, sg_aligned_runs *runs, int64_t lowest,
                         int64_t highest, sg_error *error)
{
    *cache = (sg_frame_cache){
        .runs = runs,
        .lowest = lowest,
        .highest = highest,
        .capacity = SG_MIN(MAX_PAIRS, highest - lowest + 1),
    };
    cache->pairs = calloc((size_t)cache->capacity, sizeof *cache->pairs);
    return cache->pairs || sg_fail_memory(error);
}

void sg_close_frame_cache(sg_frame_cache *cache)
{
    free(cache->pairs);
}

static bool load_around(sg_frame_cache *cache, int64_t index, sg_error *error)
{
    sg_aligned_runs *runs = cache->runs;
    int64_t first = SG_MIN(index - cache->capacity / 2, cache->highest + 1 - cache->capacity);
    cache->first = SG_MAX(first, cache->lowest);
    cache->count = 0;
    if (runs->pair.index >= cache->first)
        sg_rewind_runs(runs);
    for (const sg_frame_pair *pair; cache->count < cache->capacity && (pair = sg_next_pair(runs));)
        if (pair->index >= cache->first)
            cache->pairs[cache->count++] = *pair;
    return sg_check_runs(runs, error);
}

const sg_frame_pair *sg_pair_at(sg_frame_cache *cache, int64_t index, sg_error *error)
{
    if (!sg_cache_holds(cache, index) && !load_around(cache, index, error))
        return NULL;
    return &cache->pairs[index - cache->first];
}

static bool holds_start_of(const sg_frame_cache *cache, int64_t step)
{
    return cache->count > 0 && (cache->first == cache->lowest || cache->pairs[0].step < step) &&
           cache->pairs[cache->count - 1].step >= step;
}

bool sg_find_step(sg_frame_cache *cache, int64_t step, int64_t *index, sg_error *error)
{
    const sg_frame_pair *pair = cache->pairs;
    if (holds_start_of(cache, step)) {
        while (pair->step < step)
            pair++;
        *index = pair->index;
        return true;
    }
    *index = cache->highest;
    if (step > sg_last_step(cache->runs))
        return true;
    sg_rewind_runs(cache->runs);
    while ((pair = sg_next_pair(cache->runs)) && pair->step < step)
        continue;
    if (pair)
        *index = SG_MAX(cache->lowest, SG_MIN(pair->index, cache->highest));
    return sg_check_runs(cache->runs, error);
}
