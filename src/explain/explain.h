/* Shrinks a failing input and finds out why a program fails, by running it on inputs of our choice.
 *
 * The inputs come from fixed seeds and the work is counted in runs, so a program gets the same
 * explanation every time, unless it is slow enough for the clock to matter. */
#ifndef SG_EXPLAIN_EXPLAIN_H
#define SG_EXPLAIN_EXPLAIN_H

#include "explain/conclusion.h"
#include "explain/program.h"

/* `input` is valid and in the exact layout, and `failure` is the program's failing run on it.
 * Free the conclusion even if this fails. */
bool sg_explain(const sg_program_under_test *program, const sg_buffer *input,
                sg_observation failure, sg_conclusion *conclusion, sg_error *error);
void sg_conclusion_free(sg_conclusion *conclusion);

#endif
