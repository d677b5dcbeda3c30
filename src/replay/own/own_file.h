/* A program's own run as a file, which lies beside its counterexample: N.state beside N.in.
 * docs/replays.md gives the format. */
#ifndef SG_REPLAY_OWN_OWN_FILE_H
#define SG_REPLAY_OWN_OWN_FILE_H

#include "model/problem.h"
#include "replay/own/own_run.h"

#define SG_OWN_FILE_EXTENSION ".state"
#define SG_OWN_FILE_START "sangeo-state"
enum { SG_MAX_OWN_FILE_SIZE = 64 * 1024 * 1024 };

/* Appends the file of a run on `input`. Fails for lack of memory, or if the run has failed. */
bool sg_write_own_run(const sg_own_run *run, const sangeo_problem *problem, const void *input,
                      sg_buffer *file, sg_error *error);
/* Fills an empty run, which is to be freed either way. A file that is damaged, or is of another
 * input, is SANGEO_INVALID_INPUT. */
bool sg_read_own_run(sg_own_run *run, const sangeo_problem *problem, const void *input,
                     const sg_buffer *file, sg_error *error);

#endif
