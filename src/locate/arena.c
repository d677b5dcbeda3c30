#include "locate/arena.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_UNITS = 1 << 15 };

/* Nothing that is kept here needs a stricter alignment. */
typedef union {
    int64_t number;
    double share;
    void *pointer;
} unit;

typedef struct sg_arena_block {
    struct sg_arena_block *next;
    size_t used, capacity;
    unit units[];
} block;

static bool add_block(sg_arena *arena, size_t least)
{
    size_t capacity = SG_MAX(least, (size_t)BLOCK_UNITS);
    block *added = calloc(1, sizeof *added + capacity * sizeof(unit));
    if (!added)
        return false;
    added->next = arena->blocks;
    added->capacity = capacity;
    arena->blocks = added;
    return true;
}

void *sg_allocate(sg_arena *arena, size_t count, size_t item_size)
{
    bool fits = count <= SIZE_MAX / 4 / item_size;
    size_t units = fits ? (count * item_size + sizeof(unit) - 1) / sizeof(unit) : 0;
    bool has_room = arena->blocks && arena->blocks->capacity - arena->blocks->used >= units;
    if (!fits || (!has_room && !add_block(arena, units))) {
        arena->failed = true;
        return NULL;
    }
    arena->size += units * sizeof(unit);
    arena->blocks->used += units;
    return arena->blocks->units + arena->blocks->used - units;
}

void *sg_allocate_copy(sg_arena *arena, const void *items, size_t count, size_t item_size)
{
    void *copy = sg_allocate(arena, count, item_size);
    return copy && count ? memcpy(copy, items, count * item_size) : copy;
}

void sg_arena_free(sg_arena *arena)
{
    for (block *next; arena->blocks; arena->blocks = next) {
        next = arena->blocks->next;
        free(arena->blocks);
    }
    *arena = (sg_arena){0};
}
