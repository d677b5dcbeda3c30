/* Runs a program on one input after another. Each thread has a runner of its own. */
#ifndef SG_HOST_POSIX_RUN_RUNNER_H
#define SG_HOST_POSIX_RUN_RUNNER_H

#include "host/posix/run/program.h"

/* For a program with no compile error. Cheap: processes start with the first run. A runner may pass
 * from one thread to another between runs; keep it, since a warm runtime lives as long as it. */
sg_runner *sg_runner_open(const sg_program *program, sg_error *error);
/* Leaves no process or file. Accepts NULL. */
void sg_runner_close(sg_runner *runner);

/* Returns when the program and all its children are gone. False only if sangeo could not do its
 * job, which is never a verdict; the runner may be used again. */
bool sg_runner_run(sg_runner *runner, const sg_buffer *input, sg_allowance allowance,
                   sg_start start, sg_result *result, sg_error *error);

/* From any thread: the run under way, and every later one, ends at once as SG_CANCELLED... */
void sg_runner_cancel(sg_runner *runner);
/* ...until this is called, between runs. */
void sg_runner_resume(sg_runner *runner);
/* From now on an interruption does not cancel its fresh runs. */
void sg_runner_outlast_interruption(sg_runner *runner);

#endif
