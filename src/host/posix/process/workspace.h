/* The private scratch folder in which programs are built and run. However sangeo ends, its programs
 * are killed and the folder is removed. While it is open, signals only interrupt. */
#ifndef SG_HOST_POSIX_PROCESS_WORKSPACE_H
#define SG_HOST_POSIX_PROCESS_WORKSPACE_H

#include "host/posix/os/files.h"

typedef struct sg_workspace sg_workspace;

/* One at a time in a process; any number of threads and programs may share it. */
sg_workspace *sg_workspace_open(sg_error *error);
/* After its runners and programs. Accepts NULL. */
void sg_workspace_close(sg_workspace *workspace);

/* Makes a new, empty folder in it. */
bool sg_workspace_new_folder(sg_workspace *workspace, char path[SG_PATH_SIZE], sg_error *error);
/* The folder stays for as long as some process holds this descriptor. */
int sg_workspace_keepalive(const sg_workspace *workspace);

#endif
