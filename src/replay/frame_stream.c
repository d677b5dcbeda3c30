#include "replay/frame_stream.h"

#include "host/posix/os/thread.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH_SIZE = 512 * 1024 };

typedef enum { MODEL, READER } party;

/* Only the party whose turn it is touches anything but `turn`. */
struct sg_reel {
    const sg_rules *rules;
    const void *input;
    struct sg_line_of_play *line;

    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t turn_changed;
    party turn;
    bool ended, closing;

    sg_buffer batch; /* each sg_frame, then its state */
    size_t read;
    sg_frame peeked, last;
    sg_buffer taken; /* the state of `last`, which outlives its batch */
};

static void give_turn(sg_reel *reel, party to)
{
    pthread_mutex_lock(&reel->lock);
    reel->turn = to;
    pthread_cond_signal(&reel->turn_changed);
    pthread_mutex_unlock(&reel->lock);
}

static void await_turn(sg_reel *reel, party self)
{
    pthread_mutex_lock(&reel->lock);
    while (reel->turn != self)
        pthread_cond_wait(&reel->turn_changed, &reel->lock);
    pthread_mutex_unlock(&reel->lock);
}

static bool record(void *user, const sg_frame *frame)
{
    sg_reel *reel = user;
    char *room = sg_buffer_reserve(&reel->batch, sizeof *frame + frame->state_size);
    if (!room)
        return false;
    memcpy(room, frame, sizeof *frame);
    memcpy(room + sizeof *frame, frame->state, frame->state_size);
    sg_buffer_commit(&reel->batch, sizeof *frame + frame->state_size);
    if (reel->batch.size >= BATCH_SIZE) {
        give_turn(reel, READER);
        await_turn(reel, MODEL);
    }
    return !reel->closing;
}

static void *run_model(void *user)
{
    sg_reel *reel = user;
    await_turn(reel, MODEL);
    sg_run run = {.watch = record, .user = reel, .line = reel->line};
    if (!reel->closing)
        sg_run_model(reel->rules, reel->input, &run);
    reel->ended = true;
    give_turn(reel, READER);
    return NULL;
}

/* The thread inherits a full mask, which leaves signals to the caller. */
static bool start_thread(sg_reel *reel)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = sg_start_thread(&reel->thread, run_model, reel);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

sg_reel *sg_open_reel(const sg_rules *rules, const void *input, struct sg_line_of_play *line,
                      sg_error *error)
{
    sg_reel *reel = malloc(sizeof *reel);
    if (!reel) {
        sg_fail_memory(error);
        return NULL;
    }
    *reel = (sg_reel){
        .rules = rules,
        .input = input,
        .line = line,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .turn_changed = PTHREAD_COND_INITIALIZER,
        .turn = READER,
    };
    if (start_thread(reel))
        return reel;
    free(reel);
    sg_fail(error, SANGEO_IO_ERROR, SG_MSG("view.no-thread"));
    return NULL;
}

void sg_close_reel(sg_reel *reel)
{
    if (!reel)
        return;
    reel->closing = true;
    give_turn(reel, MODEL);
    pthread_join(reel->thread, NULL);
    pthread_cond_destroy(&reel->turn_changed);
    pthread_mutex_destroy(&reel->lock);
    sg_buffer_free(&reel->batch);
    sg_buffer_free(&reel->taken);
    free(reel);
}

const sg_frame *sg_peek_frame(sg_reel *reel)
{
    if (reel->read == reel->batch.size && !reel->ended) {
        sg_buffer_clear(&reel->batch);
        reel->read = 0;
        give_turn(reel, MODEL);
        await_turn(reel, READER);
    }
    if (reel->read == reel->batch.size)
        return NULL;
    memcpy(&reel->peeked, reel->batch.data + reel->read, sizeof reel->peeked);
    /* Room for the copy is made now, so that taking it cannot fail. */
    size_t extra = reel->peeked.state_size - SG_MIN(reel->peeked.state_size, reel->taken.size);
    return sg_buffer_reserve(&reel->taken, extra) ? &reel->peeked : NULL;
}

void sg_take_frame(sg_reel *reel)
{
    reel->last = reel->peeked;
    reel->read += sizeof reel->last;
    sg_buffer_truncate(&reel->taken, 0);
    sg_append(&reel->taken, reel->batch.data + reel->read, reel->last.state_size);
    reel->read += reel->last.state_size;
}

sg_frame sg_taken_frame(const sg_reel *reel)
{
    sg_frame frame = reel->last;
    frame.state = reel->taken.data;
    return frame;
}

bool sg_check_reel(const sg_reel *reel, sg_error *error)
{
    return sg_check_buffer(&reel->batch, error) && sg_check_buffer(&reel->taken, error);
}
