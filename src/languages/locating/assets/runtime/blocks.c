#include "blocks.h"

#include "../calls.h"
#include "../memory.h"

enum { SLOT_BITS = 14, SLOTS = 1 << SLOT_BITS, PROBES = 16 };

typedef struct {
    const void *start;
    size_t size; /* 0 if the slot is free */
} block;

static block blocks[SLOTS];

/* The block's own slot, else a free one, else NULL: it then goes unrecorded. */
static block *find_slot(const void *start)
{
    size_t first = (uint64_t)(uintptr_t)start * 0x9E3779B97F4A7C15 >> (64 - SLOT_BITS);
    block *vacant = NULL;
    for (size_t i = 0; i < PROBES; i++) {
        block *slot = &blocks[(first + i) % SLOTS];
        if (slot->start == start)
            return slot;
        if (!vacant && slot->size == 0)
            vacant = slot;
    }
    return vacant;
}

static void *note(void *start, size_t size)
{
    block *slot = start ? find_slot(start) : NULL;
    if (slot)
        *slot = (block){start, size};
    return start;
}

size_t sg_block_size(const void *start)
{
    const block *slot = find_slot(start);
    return slot ? slot->size : 0;
}

void *sg_malloc(sg_size size)
{
    return note(malloc(size), size);
}

void *sg_calloc(sg_size count, sg_size size)
{
    return note(calloc(count, size), count * size);
}

void *sg_realloc(void *start, sg_size size)
{
    return note(realloc(note(start, 0), size), size);
}

void sg_free(void *start)
{
    free(note(start, 0));
}
