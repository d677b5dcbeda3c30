/* The host on Linux and macOS: real compilers, processes and threads. */
#ifndef SG_HOST_POSIX_HOST_H
#define SG_HOST_POSIX_HOST_H

#include "host/host.h"
#include "host/posix/process/helper_call.h"
#include "host/posix/process/interruption.h"

/* All that the host knows of a language. */
typedef struct sg_language_descriptor sg_language_descriptor;

/* `languages` ends with NULL, and is sg_languages. One host at a time in a process. While it is
 * open, SIGINT, SIGTERM and SIGHUP only interrupt it. */
bool sg_open_posix_host(sg_host *host, const sg_language_descriptor *const *languages,
                        sg_error *error);

/* After its runners and programs. */
void sg_close_posix_host(sg_host *host);

/* How many programs can really run at once here: at least 1. */
int sg_cpu_count(void);

#endif
