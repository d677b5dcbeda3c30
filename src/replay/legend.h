/* The looks and counters of the scenes that a view has shown, in order of appearance. */
#ifndef SG_REPLAY_LEGEND_H
#define SG_REPLAY_LEGEND_H

#include "model/scene.h"

/* All zeros is an empty legend. */
typedef struct {
    const sg_look **looks;
    int look_count;
    const char **counters;
    int counter_count;
    sg_buffer look_memory, counter_memory;
} sg_legend;

/* False if memory ran out. */
bool sg_extend_legend(sg_legend *legend, const sg_scene *scene);
void sg_legend_free(sg_legend *legend);

/* Its id, if it is not worded. */
const char *sg_look_name(sg_message_context messages, const sg_look *look);

#endif
