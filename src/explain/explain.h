/* Shrinks a failing input and finds out why a program fails, by running it on inputs of our choice.
 *
 * The inputs come from fixed seeds and the work is counted in runs, so a program gets the same
 * explanation every time, unless it is slow enough for the clock to matter. */
#ifndef SG_EXPLAIN_EXPLAIN_H
#define SG_EXPLAIN_EXPLAIN_H

#include "explain/diagnosis.h"
#include "explain/program.h"

enum { SG_MAX_KEPT_INPUTS = 6 };

/* Small inputs that the program was run on, in the exact layout, from the smallest. */
typedef struct {
    sg_buffer inputs[SG_MAX_KEPT_INPUTS];
    size_t count;
} sg_kept_inputs;

typedef struct {
    bool cut_short; /* time ran out on work that could have mattered */
    bool unsteady;  /* two runs on one input differed; nothing is diagnosed then */
    bool diagnosed; /* also false where only large inputs run out of time or memory */
    sg_diagnosis diagnosis;
    /* For locating the fault. Those that pass are chosen to meet many situations between them.
     * Those that fail do so as the smallest failure does, which is not among them. */
    sg_kept_inputs passing, failing;
} sg_conclusion;

/* `input` is valid and in the exact layout, and `failure` is the program's failing run on it.
 * Free the conclusion even if this fails. */
bool sg_explain(const sg_program_under_test *program, const sg_buffer *input,
                sg_observation failure, sg_conclusion *conclusion, sg_error *error);
void sg_conclusion_free(sg_conclusion *conclusion);

/* The former names, until their callers have moved. */
typedef sg_program_under_test sg_suspect;
typedef sg_run_status sg_fate;
typedef sg_probe_request sg_request;
#define fate status
#define SG_ANSWERED SG_RUN_ANSWERED
#define SG_CRASHED SG_RUN_CRASHED
#define SG_TIMED_OUT SG_RUN_TIMED_OUT
#define SG_OUT_OF_MEMORY SG_RUN_OUT_OF_MEMORY
#define SG_FLOODED SG_RUN_TOO_MUCH_OUTPUT
#define SG_ABANDONED SG_RUN_CANCELLED

#endif
