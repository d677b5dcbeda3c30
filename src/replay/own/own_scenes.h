/* One frame of a program's own run, drawn beside the rules' values.
 *
 * A program's values may be anything, so they never reach a problem's `draw`. Each variable becomes
 * a plain panel of numbers, and so does the quantity that it follows. */
#ifndef SG_REPLAY_OWN_OWN_SCENES_H
#define SG_REPLAY_OWN_OWN_SCENES_H

#include "model/scene.h"
#include "replay/own/own_run.h"

typedef struct {
    const sg_own_run *run;
    int64_t index;
    const void *input;
    const sg_frame *frame; /* the right run's at that index */
    sg_message_context messages;
} sg_own_subject;

/* All zeros is empty. */
typedef struct {
    /* A panel in each for every variable, those that differ first. The actual scene's caption says
     * how they compare, and its details give the entries that differ, with both values. */
    sg_scene expected, actual;
    int64_t difference_count;
    const sg_own_frame *frame; /* NULL if the run has nothing for this one */
    sg_buffer entries;
} sg_own_scenes;

/* False if memory ran out. */
bool sg_draw_own_scenes(sg_own_scenes *scenes, const sg_own_subject *subject);
void sg_own_scenes_free(sg_own_scenes *scenes);

#endif
