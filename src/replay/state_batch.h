/* The states of consecutive frames, each kept as its changes from the one before. A phase usually
 * changes little, so thousands of frames fit where a few copies of a large board would. */
#ifndef SG_REPLAY_STATE_BATCH_H
#define SG_REPLAY_STATE_BATCH_H

#include "base/buffer.h"

/* All zeros is an empty batch. A lack of memory sticks until it is cleared. */
typedef struct {
    size_t count;
    sg_buffer entries, changes;
    sg_buffer state; /* with the changes of the first `applied` frames */
    size_t applied;
} sg_state_batch;

void sg_state_batch_clear(sg_state_batch *batch);
void sg_state_batch_free(sg_state_batch *batch);

/* Only before any state is read. False if memory ran out. */
bool sg_add_state(sg_state_batch *batch, const void *state, size_t size);
/* The memory that the changes take. */
size_t sg_state_batch_size(const sg_state_batch *batch);
/* Lasts until the next call. Costs as much as the changes between this and the last one read. */
const void *sg_read_state(sg_state_batch *batch, size_t index, size_t *size);

#endif
