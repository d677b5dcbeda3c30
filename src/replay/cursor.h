/* A replay made ready for a view that moves about in it: the page and the player. */
#ifndef SG_REPLAY_CURSOR_H
#define SG_REPLAY_CURSOR_H

#include "replay/frame_cache.h"
#include "replay/scene_difference.h"

#define SG_NO_PAIR INT64_C(-1)

/* Places among the steps that were asked for, as indices of pairs; SG_NO_PAIR if there is none. */
typedef struct {
    int64_t first, last;
    int64_t difference;   /* the first at which the sides differ */
    int64_t last_own;     /* the last at which the program's own state was seen */
    int64_t situation;    /* the first at which the right run meets the situation */
    bool differed_before; /* whether the sides also differ ahead of `first` */
} sg_overview;

typedef struct {
    sg_aligned_runs *runs;
    sg_scene_difference *scenes;
    sg_overview overview;
    sg_frame_cache cache;
} sg_replay_cursor;

/* Goes through the runs once, and fails if they have none of the steps. `situation` may be NULL. */
bool sg_open_cursor(sg_replay_cursor *cursor, const sg_replay *replay, sg_step_range steps,
                    const sg_situation *situation, sg_error *error);
/* Also for one that failed to open. */
void sg_close_cursor(sg_replay_cursor *cursor);

/* Where a view opens: the first of `difference`, `last_own`, `situation` and `first` to exist. */
int64_t sg_opening_index(const sg_overview *overview);

#endif
