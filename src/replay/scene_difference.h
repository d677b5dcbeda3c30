/* The scenes of one pair of frames, with what differs between them. */
#ifndef SG_REPLAY_SCENE_DIFFERENCE_H
#define SG_REPLAY_SCENE_DIFFERENCE_H

#include "replay/aligned_runs.h"
#include "replay/crop.h"
#include "replay/legend.h"
#include "replay/own/own_scenes.h"

typedef struct {
    sg_aligned_runs *runs;
    sg_crop crop; /* set by a view that cannot show a large grid whole */

    sg_frame_pair pair;
    sg_scene sides[SG_SIDES];
    sg_own_scenes own; /* if the runs have a program's own */
    bool differs;      /* in state or events, or by a frame that only one run has */
    bool cropped;
    sg_legend legend; /* of all that was drawn */
    sg_buffer scratch;
} sg_scene_difference;

/* NULL if memory ran out. */
sg_scene_difference *sg_open_scenes(sg_aligned_runs *runs, sg_error *error);
/* Accepts NULL. */
void sg_close_scenes(sg_scene_difference *scenes);

/* A run that is absent keeps its board, under a caption that says why. */
bool sg_draw_pair(sg_scene_difference *scenes, const sg_frame_pair *pair, sg_error *error);
/* Finds what `differs` would be. Mostly draws nothing, but may overwrite the scenes. */
bool sg_compare_pair(sg_scene_difference *scenes, const sg_frame_pair *pair, bool *differs,
                     sg_error *error);

#endif
