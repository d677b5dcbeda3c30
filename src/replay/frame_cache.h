/* Random access to a film. A run is cheap to repeat, so only a bounded stretch of its moments is
 * kept, and the film is played again when one outside it is wanted. */
#ifndef SG_REPLAY_FRAME_CACHE_H
#define SG_REPLAY_FRAME_CACHE_H

#include "replay/scene_difference.h"

typedef struct {
    sg_film *film;
    int64_t lowest, highest; /* the moments that may be asked for */
    int64_t first, count, capacity;
    sg_moment *moments;
    unsigned char *states;
    size_t state_stride;
} sg_clip;

/* A clip that failed, or is all zeros, may be closed too. */
bool sg_open_clip(sg_clip *clip, sg_film *film, int64_t lowest, int64_t highest,
                  size_t largest_state, sg_error *error);
void sg_close_clip(sg_clip *clip);

static inline bool sg_clip_holds(const sg_clip *clip, int64_t index)
{
    return index >= clip->first && index < clip->first + clip->count;
}

/* Lasts until one is asked for that the clip does not hold. NULL if memory ran out. */
const sg_moment *sg_moment_at(sg_clip *clip, int64_t index, sg_error *error);
/* The first moment whose step is at least `step`, or else the last of all. */
bool sg_find_step(sg_clip *clip, int64_t step, int64_t *index, sg_error *error);

#endif
