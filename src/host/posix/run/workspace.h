/* The private scratch folder in which programs are built and run, and the user's wish to stop.
 *
 * While a workspace is open, SIGINT, SIGTERM and SIGHUP do not end sangeo: they cancel every run
 * and compile, present and future, and make sg_interrupted true. The caller reports what it has,
 * closes everything, and calls sg_exit_if_interrupted. Another signal a second later ends sangeo at
 * once. However sangeo ends, its programs are killed and the folder is removed. */
#ifndef SG_HOST_POSIX_RUN_WORKSPACE_H
#define SG_HOST_POSIX_RUN_WORKSPACE_H

#include "host/posix/os/files.h"

typedef struct sg_workspace sg_workspace;

/* One at a time in a process; any number of threads and programs may share it. */
sg_workspace *sg_workspace_open(sg_error *error);
/* After its runners and programs. Accepts NULL. */
void sg_workspace_close(sg_workspace *workspace);

/* Makes a new, empty folder in it. */
bool sg_workspace_new_folder(sg_workspace *workspace, char path[SG_PATH_SIZE], sg_error *error);

/* Cheap, and safe in any thread. Stays true after the workspace is closed. */
bool sg_interrupted(void);
/* Becomes readable, and stays so, when sg_interrupted becomes true: to poll, never to read. */
int sg_interruption_fd(void);
/* Ends the process by the signal that interrupted it, as a shell expects; else returns. */
void sg_exit_if_interrupted(void);

/* How many programs can really run at once here: at least 1. */
int sg_cpu_count(void);

/* Programs are started by fresh copies of this executable. So the main of any executable that opens
 * a workspace begins:  if (sg_is_helper_call(argc, argv)) return sg_helper_main(argv);  */
#define SG_HELPER_MARK '\001'
static inline bool sg_is_helper_call(int argc, char **argv)
{
    return argc > 2 && argv[1][0] == SG_HELPER_MARK;
}
int sg_helper_main(char **argv);

#endif
