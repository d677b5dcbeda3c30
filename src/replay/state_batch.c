#include "replay/state_batch.h"

#include <string.h>

/* Stretches of the larger size are compared first, since most of a large state stays the same. */
enum { BLOCK_SIZE = 16, STRETCH_SIZE = 2048 };

/* Bits to flip, so that applying a change again undoes it. */
typedef struct {
    uint32_t offset;
    unsigned char flips[BLOCK_SIZE];
} change;

typedef struct {
    uint32_t change_end; /* this frame's changes follow those of the frame before */
    uint32_t state_size;
} entry;

void sg_state_batch_clear(sg_state_batch *batch)
{
    batch->count = batch->applied = 0;
    sg_buffer_clear(&batch->entries);
    sg_buffer_clear(&batch->changes);
    sg_buffer_clear(&batch->state);
}

void sg_state_batch_free(sg_state_batch *batch)
{
    sg_buffer_free(&batch->entries);
    sg_buffer_free(&batch->changes);
    sg_buffer_free(&batch->state);
}

static void flip(unsigned char *restrict bytes, const unsigned char *restrict flips)
{
    for (int i = 0; i < BLOCK_SIZE; i++)
        bytes[i] ^= flips[i];
}

static void add_block(sg_state_batch *batch, size_t offset, const unsigned char *block)
{
    unsigned char *old = (unsigned char *)batch->state.data + offset;
    if (memcmp(old, block, BLOCK_SIZE) == 0)
        return;
    change made = {.offset = (uint32_t)offset};
    memcpy(made.flips, block, BLOCK_SIZE);
    flip(made.flips, old);
    memcpy(old, block, BLOCK_SIZE);
    sg_append(&batch->changes, &made, sizeof made);
}

static void add_stretch(sg_state_batch *batch, const unsigned char *state, size_t at, size_t end)
{
    for (; at + BLOCK_SIZE <= end; at += BLOCK_SIZE)
        add_block(batch, at, state + at);
    if (at == end)
        return;
    unsigned char last[BLOCK_SIZE] = {0};
    memcpy(last, state + at, end - at);
    add_block(batch, at, last);
}

bool sg_add_state(sg_state_batch *batch, const void *state, size_t size)
{
    if (batch->state.size < size + BLOCK_SIZE)
        sg_append_repeated(&batch->state, 0, size + BLOCK_SIZE - batch->state.size);
    if (batch->state.failed)
        return false;
    for (size_t at = 0; at < size; at += STRETCH_SIZE) {
        size_t end = SG_MIN(at + STRETCH_SIZE, size);
        if (memcmp(batch->state.data + at, (const char *)state + at, end - at) != 0)
            add_stretch(batch, state, at, end);
    }
    entry added = {(uint32_t)(batch->changes.size / sizeof(change)), (uint32_t)size};
    sg_append(&batch->entries, &added, sizeof added);
    if (batch->changes.failed || batch->entries.failed)
        return false;
    batch->applied = ++batch->count;
    return true;
}

size_t sg_state_batch_size(const sg_state_batch *batch)
{
    return batch->changes.size + batch->entries.size;
}

const void *sg_read_state(sg_state_batch *batch, size_t index, size_t *size)
{
    const entry *entries = (const void *)batch->entries.data;
    const change *changes = (const void *)batch->changes.data;
    size_t here = entries[batch->applied - 1].change_end;
    size_t there = entries[index].change_end;
    for (size_t i = SG_MIN(here, there); i < SG_MAX(here, there); i++)
        flip((unsigned char *)batch->state.data + changes[i].offset, changes[i].flips);
    batch->applied = index + 1;
    *size = entries[index].state_size;
    return batch->state.data;
}
