/* A replay made ready for a view that moves about in it: the page and the player. */
#ifndef SG_REPLAY_CURSOR_H
#define SG_REPLAY_CURSOR_H

#include "replay/frame_cache.h"

#define SG_NO_MOMENT INT64_C(-1)

/* Places among the steps that were asked for, as indices of moments. */
typedef struct {
    int64_t first, last;
    int64_t difference;   /* the first at which the runs differ, or SG_NO_MOMENT */
    int64_t suspect;      /* the first at which the right run meets the situation; likewise */
    bool differed_before; /* whether the runs also differ ahead of `first` */
    size_t largest_state;
} sg_survey;

typedef struct {
    sg_film *film;
    sg_stage *stage;
    sg_survey survey;
    sg_clip clip;
} sg_projector;

/* Plays the film once, and fails if it has none of the steps. `suspect` may be NULL. */
bool sg_open_projector(sg_projector *projector, const sg_replay *replay, sg_step_range steps,
                       const sg_situation *suspect, sg_error *error);
/* Also for one that failed to open. */
void sg_close_projector(sg_projector *projector);

/* Where a view opens: at the first difference, else at the suspect, else at the start. */
int64_t sg_opening_index(const sg_survey *survey);

#endif
