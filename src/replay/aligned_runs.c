#include "replay/aligned_runs.h"

#include <stdlib.h>

/* Enough of an endless run to see it go on after the right one has stopped. */
enum { ENDLESS_EXTRA_STEPS = 20 };

static void find_endings(sg_film *film)
{
    for (int side = 0; side < film->sides; side++) {
        sg_run_summary *ending = &film->endings[side];
        ending->answer = sg_buffer_over(ending->answer_bytes, sizeof ending->answer_bytes);
        sg_line_of_play best = {0};
        sg_run run = {.answer = &ending->answer, .line = &best};
        ending->outcome = sg_run_model(&film->rules[side], film->input, &run);
        ending->steps = run.step;
        if (ending->outcome == SG_ENDLESS)
            ending->steps =
                SG_MIN(run.step, film->endings[SG_RIGHT_SIDE].steps + ENDLESS_EXTRA_STEPS);
        if (best.choice_count > 0 && (side == SG_RIGHT_SIDE || best.merit > film->line.merit)) {
            film->line = best;
            film->line_side = side;
        }
    }
}

/* A run's steps are then those of this line. */
static void give_line(sg_film *film)
{
    film->line.given = true;
    for (int side = 0; side < film->sides; side++) {
        sg_run run = {.line = &film->line};
        sg_run_model(&film->rules[side], film->input, &run);
        film->endings[side].steps = run.step;
    }
}

sg_film *sg_open_film(const sg_replay *replay, sg_error *error)
{
    sg_film *film = calloc(1, sizeof *film);
    if (!film) {
        sg_fail_memory(error);
        return NULL;
    }
    film->problem = replay->problem;
    film->input = replay->input;
    film->messages = sg_problem_messages(replay->problem, replay->locale);
    sg_right_rules(&film->rules[film->sides++], replay->problem);
    if (replay->mistaken && replay->mistaken->mistake_count > 0)
        film->rules[film->sides++] = *replay->mistaken;
    find_endings(film);
    if (film->sides == SG_SIDES && film->line.choice_count > 0)
        give_line(film);
    if (sg_rewind_film(film, error))
        return film;
    sg_close_film(film);
    return NULL;
}

static void close_reels(sg_film *film)
{
    for (int side = 0; side < film->sides; side++) {
        sg_close_reel(film->reels[side]);
        film->reels[side] = NULL;
    }
}

void sg_close_film(sg_film *film)
{
    if (film)
        close_reels(film);
    free(film);
}

bool sg_rewind_film(sg_film *film, sg_error *error)
{
    close_reels(film);
    film->moment.index = -1;
    for (int side = 0; side < film->sides; side++) {
        film->reels[side] = sg_open_reel(&film->rules[side], film->input,
                                         film->line.given ? &film->line : NULL, error);
        if (!film->reels[side])
            return false;
    }
    return true;
}

static const sg_frame *peek(sg_film *film, int side)
{
    const sg_run_summary *ending = &film->endings[side];
    const sg_frame *frame = sg_peek_frame(film->reels[side]);
    return frame && (ending->outcome != SG_ENDLESS || frame->step <= ending->steps) ? frame : NULL;
}

static bool precedes(const sg_frame *a, const sg_frame *b)
{
    return a->step != b->step ? a->step < b->step : a->phase < b->phase;
}

const sg_moment *sg_next_moment(sg_film *film)
{
    const sg_frame *next[SG_SIDES] = {NULL};
    const sg_frame *first = NULL;
    for (int side = 0; side < film->sides; side++) {
        next[side] = peek(film, side);
        if (next[side] && (!first || precedes(next[side], first)))
            first = next[side];
        else if (!next[side] && film->moment.index < 0)
            return NULL; /* out of memory, with no frame to wait on */
    }
    if (!first)
        return NULL;

    sg_moment *moment = &film->moment;
    moment->index++;
    moment->step = first->step;
    moment->phase = first->phase;
    for (int side = 0; side < film->sides; side++) {
        moment->presence[side] = !next[side]                   ? SG_OVER
                                 : precedes(first, next[side]) ? SG_SKIPS
                                                               : SG_PRESENT;
        if (moment->presence[side] == SG_PRESENT)
            sg_take_frame(film->reels[side]);
        moment->frames[side] = sg_taken_frame(film->reels[side]);
    }
    return moment;
}

bool sg_check_film(const sg_film *film, sg_error *error)
{
    for (int side = 0; side < film->sides; side++)
        if (!sg_check_reel(film->reels[side], error))
            return false;
    return true;
}

int64_t sg_last_step(const sg_film *film)
{
    return SG_MAX(film->endings[SG_RIGHT_SIDE].steps, film->endings[film->sides - 1].steps);
}

bool sg_fail_no_steps(const sg_film *film, sg_error *error)
{
    return sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("view.no-such-steps", sg_last_step(film)));
}
