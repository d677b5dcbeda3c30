#include "replay/frame_cache.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MOMENTS = 8192, MAX_STATE_BYTES = 24 * 1024 * 1024, MIN_MOMENTS = 3 };

bool sg_open_clip(sg_clip *clip, sg_film *film, int64_t lowest, int64_t highest,
                  size_t largest_state, sg_error *error)
{
    size_t stride = (largest_state / sizeof(max_align_t) + 1) * sizeof(max_align_t);
    size_t moment_size = stride * (size_t)film->sides;
    int64_t room =
        SG_MAX(MIN_MOMENTS, SG_MIN(MAX_MOMENTS, (int64_t)(MAX_STATE_BYTES / moment_size)));
    *clip = (sg_clip){
        .film = film,
        .lowest = lowest,
        .highest = highest,
        .capacity = SG_MIN(room, highest - lowest + 1),
        .state_stride = stride,
    };
    clip->moments = calloc((size_t)clip->capacity, sizeof *clip->moments);
    clip->states = calloc((size_t)clip->capacity, moment_size);
    return (clip->moments && clip->states) || sg_fail_memory(error);
}

void sg_close_clip(sg_clip *clip)
{
    free(clip->moments);
    free(clip->states);
}

static void keep(sg_clip *clip, const sg_moment *moment)
{
    int sides = clip->film->sides;
    sg_moment *copy = &clip->moments[clip->count];
    *copy = *moment;
    for (int side = 0; side < sides; side++) {
        void *state = clip->states + (size_t)(clip->count * sides + side) * clip->state_stride;
        memcpy(state, moment->frames[side].state, moment->frames[side].state_size);
        copy->frames[side].state = state;
    }
    clip->count++;
}

static bool load_around(sg_clip *clip, int64_t index, sg_error *error)
{
    sg_film *film = clip->film;
    int64_t first = SG_MIN(index - clip->capacity / 2, clip->highest + 1 - clip->capacity);
    clip->first = SG_MAX(first, clip->lowest);
    clip->count = 0;
    if (film->moment.index >= clip->first && !sg_rewind_film(film, error))
        return false;
    for (const sg_moment *moment; clip->count < clip->capacity && (moment = sg_next_moment(film));)
        if (moment->index >= clip->first)
            keep(clip, moment);
    return sg_check_film(film, error);
}

const sg_moment *sg_moment_at(sg_clip *clip, int64_t index, sg_error *error)
{
    if (!sg_clip_holds(clip, index) && !load_around(clip, index, error))
        return NULL;
    return &clip->moments[index - clip->first];
}

static bool holds_start_of(const sg_clip *clip, int64_t step)
{
    return clip->count > 0 && (clip->first == clip->lowest || clip->moments[0].step < step) &&
           clip->moments[clip->count - 1].step >= step;
}

bool sg_find_step(sg_clip *clip, int64_t step, int64_t *index, sg_error *error)
{
    const sg_moment *moment = clip->moments;
    if (holds_start_of(clip, step)) {
        while (moment->step < step)
            moment++;
        *index = moment->index;
        return true;
    }
    *index = clip->highest;
    if (step > sg_last_step(clip->film))
        return true;
    if (!sg_rewind_film(clip->film, error))
        return false;
    while ((moment = sg_next_moment(clip->film)) && moment->step < step)
        continue;
    if (moment)
        *index = SG_MAX(clip->lowest, SG_MIN(moment->index, clip->highest));
    return sg_check_film(clip->film, error);
}
