/* Random access to a film. A run is cheap to repeat, so only a bounded stretch of its moments is
 * kept, and the film is played again when one outside it is wanted. */
#ifndef SG_VIEW_CLIP_H
#define SG_VIEW_CLIP_H

#include "view/stage.h"

#define SG_NO_MOMENT INT64_C(-1)

/* Places in a film, as indices of moments. Any may be SG_NO_MOMENT. */
typedef struct {
    int64_t first, last;  /* of the steps that were asked for */
    int64_t difference;   /* the first among them at which the runs differ */
    int64_t suspect;      /* the first among them at which the right run meets the situation */
    bool differed_before; /* whether the runs also differ ahead of `first` */
    size_t largest_state;
} sg_survey;

/* Plays the film from its start. Fails if it has none of the steps. `suspect` may be NULL. */
bool sg_survey_film(sg_film *film, sg_stage *stage, sg_step_range steps,
                    const sg_situation *suspect, sg_survey *survey, sg_error *error);

typedef struct {
    sg_film *film;
    int64_t lowest, highest; /* the moments that may be asked for */
    int64_t first, count, capacity;
    sg_moment *moments;
    unsigned char *states;
    size_t state_stride;
} sg_clip;

/* Over the surveyed moments. A clip that failed, or is all zeros, may be closed too. */
bool sg_open_clip(sg_clip *clip, sg_film *film, const sg_survey *survey, sg_error *error);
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
