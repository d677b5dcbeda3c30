/* The frames of one run, by index and in bounded memory.
 *
 * A model pushes its frames, but two runs can be compared only by pulling them in turn. A run is
 * cheap to repeat, so the stream keeps a batch of frames, and runs the model again for the next.
 * Headers and states have a batch each: passing over a frame then never costs its state. */
#ifndef SG_REPLAY_FRAME_STREAM_H
#define SG_REPLAY_FRAME_STREAM_H

#include "model/line_of_play.h"
#include "model/rules.h"
#include "replay/state_batch.h"

typedef struct {
    int64_t step;
    sg_situations situations;
    int phase;
} sg_frame_header;

/* Which frames a batch holds, and how many it was allowed. */
typedef struct {
    int64_t first, count, limit;
} sg_batch_range;

typedef struct {
    /* Set by the caller, with the rest zero. They must outlive the stream. */
    const sg_rules *rules;
    const void *input;
    sg_line_of_play *line; /* to play, or NULL */

    bool failed;         /* memory ran out */
    int64_t frame_count; /* 0 until the end of the run has been seen */
    sg_batch_range header_range, state_range;
    sg_buffer headers;
    sg_state_batch states;
} sg_frame_stream;

void sg_frame_stream_free(sg_frame_stream *stream);

/* Lasts until the next call. NULL past the last frame, or if the stream failed. */
const sg_frame_header *sg_header_at(sg_frame_stream *stream, int64_t index);
/* The state of a frame that exists, until the next call. NULL if the stream failed. */
const void *sg_state_at(sg_frame_stream *stream, int64_t index, size_t *size);

#endif
