#include "replay/frame_stream.h"

/* Batches start short, so that the first frames come at once, and grow while reading goes on. */
enum { FIRST_LIMIT = 1024, GROWTH = 8, MAX_LIMIT = 512 * 1024, MAX_STATE_BYTES = 12 * 1024 * 1024 };

/* One run of the model, which fills a batch. */
typedef struct {
    sg_frame_stream *stream;
    sg_batch_range *range;
    int64_t wanted; /* the batch must hold this frame */
    int64_t seen;
} refill;

void sg_frame_stream_free(sg_frame_stream *stream)
{
    sg_buffer_free(&stream->headers);
    sg_state_batch_free(&stream->states);
}

static bool holds(const sg_batch_range *range, int64_t index)
{
    return index >= range->first && index < range->first + range->count;
}

/* After a jump the reader may go either way, so the batch then surrounds the frame. */
static sg_batch_range next_range(sg_batch_range last, int64_t index)
{
    int64_t gap = index - (last.first + last.count);
    if (gap >= 0 && gap < last.limit)
        return (sg_batch_range){index, 0, SG_MIN(last.limit * GROWTH, MAX_LIMIT)};
    return (sg_batch_range){SG_MAX(0, index - FIRST_LIMIT / 2), 0, FIRST_LIMIT};
}

static bool keep_header(void *user, const sg_frame *frame)
{
    refill *fill = user;
    if (fill->seen++ < fill->range->first)
        return true;
    sg_buffer *headers = &fill->stream->headers;
    sg_frame_header header = {frame->step, frame->situations, frame->phase};
    sg_append(headers, &header, sizeof header);
    fill->stream->failed |= headers->failed;
    return !headers->failed && ++fill->range->count < fill->range->limit;
}

static bool keep_state(void *user, const sg_frame *frame)
{
    refill *fill = user;
    sg_batch_range *range = fill->range;
    sg_state_batch *states = &fill->stream->states;
    int64_t index = fill->seen++;
    if (index < range->first)
        return true;
    if (sg_state_batch_size(states) >= MAX_STATE_BYTES) {
        if (index > fill->wanted)
            return false;
        sg_state_batch_clear(states);
        *range = (sg_batch_range){index, 0, range->limit};
    }
    fill->stream->failed |= !sg_add_state(states, frame->state, frame->state_size);
    return !fill->stream->failed && (++range->count < range->limit || index < fill->wanted);
}

static void fill_batch(sg_frame_stream *stream, sg_batch_range *range, int64_t index,
                       bool (*keep)(void *user, const sg_frame *frame))
{
    *range = next_range(*range, index);
    refill fill = {.stream = stream, .range = range, .wanted = index};
    sg_run run = {.watch = keep, .user = &fill, .line = stream->line};
    if (sg_run_model(stream->rules, stream->input, &run) != SG_STOPPED)
        stream->frame_count = fill.seen;
}

const sg_frame_header *sg_header_at(sg_frame_stream *stream, int64_t index)
{
    sg_batch_range *range = &stream->header_range;
    bool past_end = stream->frame_count > 0 && index >= stream->frame_count;
    if (!holds(range, index) && !past_end && !stream->failed) {
        sg_buffer_clear(&stream->headers);
        fill_batch(stream, range, index, keep_header);
    }
    if (!holds(range, index) || stream->failed)
        return NULL;
    const sg_frame_header *headers = (const void *)stream->headers.data;
    return &headers[index - range->first];
}

const void *sg_state_at(sg_frame_stream *stream, int64_t index, size_t *size)
{
    sg_batch_range *range = &stream->state_range;
    if (!holds(range, index) && !stream->failed) {
        sg_state_batch_clear(&stream->states);
        fill_batch(stream, range, index, keep_state);
    }
    stream->failed |= !holds(range, index);
    return stream->failed ? NULL
                          : sg_read_state(&stream->states, (size_t)(index - range->first), size);
}
