#include "locate/fix/source/arena.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_UNITS = 1 << 13 };

typedef union {
    void *pointer;
    int64_t integer;
    double real;
} unit;

typedef struct sg_arena_block {
    struct sg_arena_block *earlier;
    size_t used, capacity;
    unit units[];
} block;

void sg_edit_arena_free(sg_arena *arena)
{
    for (block *earlier; arena->latest; arena->latest = earlier) {
        earlier = arena->latest->earlier;
        free(arena->latest);
    }
    sg_buffer_free(&arena->scratch);
}

void *sg_arena_allocate(sg_arena *arena, size_t size)
{
    size_t count = size / sizeof(unit) + 1;
    if (!arena->latest || arena->latest->capacity - arena->latest->used < count) {
        size_t capacity = SG_MAX(count, (size_t)BLOCK_UNITS);
        block *fresh = calloc(1, sizeof *fresh + capacity * sizeof(unit));
        if (!fresh) {
            arena->failed = true;
            return NULL;
        }
        fresh->earlier = arena->latest;
        fresh->capacity = capacity;
        arena->latest = fresh;
    }
    arena->latest->used += count;
    return arena->latest->units + arena->latest->used - count;
}

const char *sg_keep_bytes(sg_arena *arena, const char *bytes, size_t size)
{
    char *copy = sg_arena_allocate(arena, size + 1);
    return copy ? memcpy(copy, bytes, size) : "";
}

static const char *keep_contents(sg_arena *arena, const sg_buffer *buffer)
{
    arena->failed |= buffer->failed;
    return sg_keep_bytes(arena, sg_buffer_text(buffer), buffer->size);
}

const char *sg_keep_buffer(sg_arena *arena, sg_buffer *buffer)
{
    const char *kept = keep_contents(arena, buffer);
    sg_buffer_free(buffer);
    return kept;
}

const char *sg_keep_printf(sg_arena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    sg_buffer_clear(&arena->scratch);
    sg_append_vprintf(&arena->scratch, format, args);
    va_end(args);
    return keep_contents(arena, &arena->scratch);
}
