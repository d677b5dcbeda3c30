/* Where a program may keep a quantity: a variable, or a fixed part of one, such as `shark.x`. */
#ifndef SG_LOCATE_STATE_FOLLOW_SOURCE_H
#define SG_LOCATE_STATE_FOLLOW_SOURCE_H

#include "locate/record/record.h"

enum { SG_MAX_SOURCE_DEPTH = 2, SG_MAX_SOURCES = 512 };

typedef struct {
    int variable;
    int depth;
    uint8_t path[SG_MAX_SOURCE_DEPTH];
} sg_source;

typedef struct {
    sg_source list[SG_MAX_SOURCES];
    size_t count;
} sg_sources;

/* All that hold something now: first the variables, then their parts. */
void sg_list_sources(sg_moment now, sg_sources *sources);
const sg_value *sg_source_value(sg_moment now, sg_source source);
/* As the learner would write it. */
void sg_append_source_name(sg_buffer *out, sg_moment now, sg_source source);

#endif
