/* Memory for many small things that all end together. Like a buffer's, its failure sticks. */
#ifndef SG_LOCATE_ARENA_H
#define SG_LOCATE_ARENA_H

#include "base/base.h"

/* All zeros is an empty arena. */
typedef struct {
    struct sg_arena_block *blocks;
    size_t size; /* of all that was handed out */
    bool failed;
} sg_arena;

/* Zeroed room for `count` items, or NULL. */
void *sg_allocate(sg_arena *arena, size_t count, size_t item_size);
void *sg_allocate_copy(sg_arena *arena, const void *items, size_t count, size_t item_size);
void sg_arena_free(sg_arena *arena);

#define SG_NEW(arena, type, count) ((type *)sg_allocate(arena, count, sizeof(type)))

#endif
