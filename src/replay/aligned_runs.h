/* The runs of a replay, aligned into one sequence of moments.
 *
 * Frames of the same step and phase share a moment. A frame that only one run has, because a
 * mistake skips or reorders phases or ends at another step, is a moment too: the other run waits
 * there with its frame from before. */
#ifndef SG_REPLAY_ALIGNED_RUNS_H
#define SG_REPLAY_ALIGNED_RUNS_H

#include "model/line_of_play.h"
#include "replay/frame_stream.h"
#include "replay/replay.h"

enum { SG_RIGHT_SIDE, SG_MISTAKEN_SIDE, SG_SIDES };
enum { SG_MAX_ANSWER_SIZE = 64 * 1024 };

typedef enum {
    SG_PRESENT,
    SG_SKIPS, /* this run has no such phase here */
    SG_OVER   /* this run has ended */
} sg_presence;

typedef struct {
    int64_t index; /* from 0 */
    int64_t step;
    int phase;
    sg_presence presence[SG_SIDES];
    sg_frame frames[SG_SIDES];
} sg_moment;

typedef struct {
    sg_outcome outcome;
    int64_t steps;
    sg_buffer answer; /* has failed if it is only the start of a longer one */
    char answer_bytes[SG_MAX_ANSWER_SIZE + 1];
} sg_run_summary;

typedef struct {
    const sangeo_problem *problem;
    const void *input;
    sg_message_context messages;
    int sides; /* 1, or 2 with a mistake */
    sg_rules rules[SG_SIDES];
    sg_run_summary endings[SG_SIDES]; /* known from the start */
    sg_line_of_play line;             /* given to both runs, if the problem searches */
    int line_side;                    /* whose best it is */

    sg_reel *reels[SG_SIDES];
    sg_moment moment;
} sg_film;

/* The film stands before its first moment. */
sg_film *sg_open_film(const sg_replay *replay, sg_error *error);
/* Accepts NULL. */
void sg_close_film(sg_film *film);
bool sg_rewind_film(sg_film *film, sg_error *error);

/* Lasts until the next call. NULL at the end: then check the film. */
const sg_moment *sg_next_moment(sg_film *film);
bool sg_check_film(const sg_film *film, sg_error *error);

/* The last step of the longer run. */
int64_t sg_last_step(const sg_film *film);
/* The error for a range of steps in which the film has no moment. Returns false. */
bool sg_fail_no_steps(const sg_film *film, sg_error *error);

#endif
