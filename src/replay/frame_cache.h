/* Random access to aligned runs. Only a bounded stretch of their pairs is kept, and they are
 * aligned again when one outside it is wanted. */
#ifndef SG_REPLAY_FRAME_CACHE_H
#define SG_REPLAY_FRAME_CACHE_H

#include "replay/aligned_runs.h"

typedef struct {
    sg_aligned_runs *runs;
    int64_t lowest, highest; /* the pairs that may be asked for */
    int64_t first, count, capacity;
    sg_frame_pair *pairs;
} sg_frame_cache;

/* A cache that failed, or is all zeros, may be closed too. */
bool sg_open_frame_cache(sg_frame_cache *cache, sg_aligned_runs *runs, int64_t lowest,
                         int64_t highest, sg_error *error);
void sg_close_frame_cache(sg_frame_cache *cache);

static inline bool sg_cache_holds(const sg_frame_cache *cache, int64_t index)
{
    return index >= cache->first && index < cache->first + cache->count;
}

/* Lasts until one is asked for that the cache does not hold. NULL if memory ran out. */
const sg_frame_pair *sg_pair_at(sg_frame_cache *cache, int64_t index, sg_error *error);
/* The first pair whose step is at least `step`, or else the last of all. */
bool sg_find_step(sg_frame_cache *cache, int64_t step, int64_t *index, sg_error *error);

#endif
