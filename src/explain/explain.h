/* Shrinks a failing input and finds out why a program fails, by running it on inputs of our choice.
 *
 * The inputs come from fixed seeds and the work is counted in runs, so a program gets the same
 * explanation every time, unless it is slow enough for the clock to matter. */
#ifndef SG_EXPLAIN_EXPLAIN_H
#define SG_EXPLAIN_EXPLAIN_H

#include "explain/diagnosis.h"
#include "text/error.h"

typedef enum {
    SG_ANSWERED,
    SG_CRASHED,
    SG_TIMED_OUT,
    SG_OUT_OF_MEMORY,
    SG_FLOODED,
    SG_ABANDONED /* the run was stopped from outside, and says nothing */
} sg_fate;

/* One run of the program. */
typedef struct {
    sg_fate fate;
    uint64_t crash;          /* equal for crashes of the same sort; otherwise 0 */
    const sg_buffer *output; /* lasts until the next run */
    int64_t ms;
} sg_observation;

typedef struct {
    const sg_buffer *input;
    size_t answer_size;
    int64_t limit_ms;
    bool fresh; /* share nothing with earlier runs, not even a hash seed */
} sg_request;

/* The faulty program. */
typedef struct {
    const sangeo_problem *problem;
    void *user;
    /* False, with an error, if it could not be run at all. */
    bool (*run)(void *user, sg_request request, sg_observation *seen, sg_error *error);
    /* What is left of the budget: 0 once the work must stop. Is called very often. */
    int64_t (*time_left_ms)(void *user);
    /* Is told of each input that fails the same way and is smaller than all before it. */
    void (*found)(void *user, const sg_buffer *input);
    /* Is told what is going on, at each run. */
    void (*show)(void *user, sg_message message);

    int64_t limit_ms; /* of a run in the judge's eyes */
    /* Runs get less, so that hangs are cheap, but at least this. */
    int64_t least_limit_ms;
    /* How many runs a search for a small input may spend blindly, where no mistake guides it. */
    size_t search_runs;
} sg_suspect;

typedef struct {
    bool cut_short; /* time ran out on work that could have mattered */
    bool unsteady;  /* two runs on one input differed; nothing is diagnosed then */
    bool diagnosed; /* also false where only large inputs run out of time or memory */
    sg_diagnosis diagnosis;
} sg_conclusion;

/* `input` is valid and in the exact layout, and `failure` is the program's failing run on it. */
bool sg_explain(const sg_suspect *suspect, const sg_buffer *input, sg_observation failure,
                sg_conclusion *conclusion, sg_error *error);

#endif
