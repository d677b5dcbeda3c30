/* The private scratch folder in which programs are built and run, and the user's wish to stop.
 *
 * While a workspace is open, SIGINT, SIGTERM and SIGHUP do not end sangeo: they cancel every run
 * and compile, present and future, and make sg_interrupted true. The caller reports what it has,
 * closes everything, and calls sg_exit_if_interrupted. Another signal a second later ends sangeo at
 * once. However sangeo ends, its programs are killed and the folder is removed. */
#ifndef SG_HOST_POSIX_RUN_WORKSPACE_H
#define SG_HOST_POSIX_RUN_WORKSPACE_H

#include "host/posix/host.h"
#include "host/posix/os/files.h"

typedef struct sg_workspace sg_workspace;

/* One at a time in a process; any number of threads and programs may share it. */
sg_workspace *sg_workspace_open(sg_error *error);
/* After its runners and programs. Accepts NULL. */
void sg_workspace_close(sg_workspace *workspace);

/* Makes a new, empty folder in it. */
bool sg_workspace_new_folder(sg_workspace *workspace, char path[SG_PATH_SIZE], sg_error *error);

#endif
