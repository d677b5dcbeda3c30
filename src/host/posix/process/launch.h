/* sangeo's side of a launcher: one command, run any number of times. */
#ifndef SG_HOST_POSIX_PROCESS_LAUNCH_H
#define SG_HOST_POSIX_PROCESS_LAUNCH_H

#include "host/posix/process/helper.h"
#include "host/posix/process/workspace.h"

/* Set the first four, which are borrowed, and then open it. */
typedef struct {
    sg_workspace *workspace;
    const char *folder; /* where the command runs */
    int flags;
    int cancel_fd; /* a run ends as SG_CANCELLED once this is readable; or -1 */

    bool outlasts_interruption;
    sg_listener listener;            /* all zeros for none */
    off_t heard;                     /* how much of standard output it was told */
    sg_strings command, environment; /* its own; fill them before the first run */
    pid_t launcher;                  /* 0 until it is needed */
    int socket, input, output, errors;
} sg_launch;

void sg_launch_open(sg_launch *launch);
void sg_launch_close(sg_launch *launch);

typedef enum { SG_RAN, SG_LOST_RUNTIME, SG_COULD_NOT_RUN } sg_launched;

/* Only SG_RAN fills the result, and only SG_COULD_NOT_RUN the error. */
sg_launched sg_launch_run(sg_launch *launch, const sg_buffer *input, sg_allowance allowance,
                          sg_result *result, sg_error *error);

#endif
