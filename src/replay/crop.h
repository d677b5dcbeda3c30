/* Cuts a grid that is too large to show down to the part where something happens: the first cell
 * that differs, or else that of an event, a move or any token. */
#ifndef SG_REPLAY_CROP_H
#define SG_REPLAY_CROP_H

#include "model/scene.h"

/* A grid of at most this many cells is shown whole. */
enum { SG_MAX_WHOLE_CELLS = 101 * 101 };

typedef struct {
    int rows, columns;           /* to keep; 0 to keep all */
    int row_shift, column_shift; /* from that part; cropping limits them to what has an effect */
} sg_crop;

/* Both scenes keep the same cells. `other` may be NULL. Returns whether it cropped a panel. */
bool sg_crop_scenes(sg_scene *scene, sg_scene *other, sg_crop *crop);

#endif
