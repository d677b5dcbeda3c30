/* The scenes of one moment, with what differs between them. */
#ifndef SG_REPLAY_SCENE_DIFFERENCE_H
#define SG_REPLAY_SCENE_DIFFERENCE_H

#include "replay/aligned_runs.h"

enum { SG_MAX_LOOKS = 32, SG_MAX_COUNTER_IDS = 32 };

typedef struct {
    sg_scene scene;
    bool cell_differs[SG_MAX_CELLS]; /* like the scene's pool of values */
    bool counter_differs[SG_MAX_COUNTERS];
    uint64_t token_hashes[SG_MAX_CELLS];
} sg_staged_side;

/* The looks and counters of every scene that was staged, in order of appearance. */
typedef struct {
    const sg_look *looks[SG_MAX_LOOKS];
    int look_count;
    const char *counters[SG_MAX_COUNTER_IDS];
    int counter_count;
} sg_legend;

typedef struct {
    const sg_film *film;
    sg_moment moment;
    sg_staged_side sides[SG_SIDES];
    bool differs; /* in state, or by a frame that only one run has */
    sg_legend legend;
} sg_stage;

/* To reuse and then free(). NULL if memory ran out. */
sg_stage *sg_new_stage(const sg_film *film, sg_error *error);
/* A run that is absent keeps its board, under a caption that says why. */
void sg_stage_moment(sg_stage *stage, const sg_moment *moment);
/* What `differs` would be. Mostly draws nothing, but may overwrite the scenes. */
bool sg_moment_differs(sg_stage *stage, const sg_moment *moment);

/* One flag a cell of a panel of this side's scene. */
static inline const bool *sg_differing_cells(const sg_staged_side *side, const sg_panel *panel)
{
    return side->cell_differs + (panel->values - side->scene.pool.values);
}

#endif
