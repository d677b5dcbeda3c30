/* The host on Linux and macOS: real compilers, processes and threads. */
#ifndef SG_HOST_POSIX_HOST_H
#define SG_HOST_POSIX_HOST_H

#include "host/host.h"

/* One at a time in a process. While it is open, SIGINT, SIGTERM and SIGHUP only interrupt it. */
bool sg_open_posix_host(sg_host *host, sg_error *error);

/* After its runners and programs. */
void sg_close_posix_host(sg_host *host);

#endif
