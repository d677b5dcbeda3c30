/* The frames of one run, on demand and in constant memory.
 *
 * A model pushes its frames, but two runs can be compared only by pulling them in turn. So the
 * model runs as a coroutine, on a thread that hands over a batch of frames and waits. */
#ifndef SG_REPLAY_FRAME_STREAM_H
#define SG_REPLAY_FRAME_STREAM_H

#include "model/rules.h"

typedef struct sg_reel sg_reel;

/* `rules` and `input` must outlive the reel. */
sg_reel *sg_open_reel(const sg_rules *rules, const void *input, struct sg_line_of_play *line,
                      sg_error *error);
/* Accepts NULL. */
void sg_close_reel(sg_reel *reel);

/* The step and phase of the next frame, without its state. NULL at the end. */
const sg_frame *sg_peek_frame(sg_reel *reel);
/* Moves past the frame that was peeked at. */
void sg_take_frame(sg_reel *reel);
/* The frame that was taken last. Its state lasts until the next call on the reel. */
sg_frame sg_taken_frame(const sg_reel *reel);
/* False if the reel ended early for lack of memory. */
bool sg_check_reel(const sg_reel *reel, sg_error *error);

#endif
