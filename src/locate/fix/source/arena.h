/* Many small allocations that are freed together. Like a buffer's, its failure sticks. */
#ifndef SG_LOCATE_FIX_SOURCE_ARENA_H
#define SG_LOCATE_FIX_SOURCE_ARENA_H

#include "base/buffer.h"

/* All zeros is an empty arena. */
typedef struct {
    struct sg_arena_block *latest;
    sg_buffer scratch;
    bool failed;
} sg_arena;

void sg_edit_arena_free(sg_arena *arena);
/* Zeroed, or NULL. */
void *sg_arena_allocate(sg_arena *arena, size_t size);

/* These give an empty string if memory ran out. */
const char *sg_keep_bytes(sg_arena *arena, const char *bytes, size_t size);
/* Also frees the buffer. */
const char *sg_keep_buffer(sg_arena *arena, sg_buffer *buffer);
SG_PRINTF(2, 3) const char *sg_keep_printf(sg_arena *arena, const char *format, ...);

#endif
