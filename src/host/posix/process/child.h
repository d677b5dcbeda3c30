/* In a launcher: starts the program, and ends it with all that it started. */
#ifndef SG_HOST_POSIX_PROCESS_CHILD_H
#define SG_HOST_POSIX_PROCESS_CHILD_H

#include "host/posix/process/helper.h"

/* A warm runtime reads a byte from the first for each run. On the second it answers with a line:
 * "ready" once, then for each run the exit code or minus the signal, and " last" if it must be
 * restarted. */
enum { SG_WARM_REQUEST_FD = 3, SG_WARM_REPLY_FD = 4 };

typedef struct {
    pid_t id;              /* 0 while there is none */
    int requests, replies; /* to and from a warm runtime; otherwise -1 */
    /* Once it has been stopped: */
    int status;
    int64_t cpu_ms, memory_kb;
} sg_child;

/* The stack that a program gets. macOS allows at most 65,520 KB. */
int64_t sg_stack_kb(sg_allowance allowance);

/* Returns 0, or an errno value. */
int sg_start_child(sg_child *child, char **command, int flags, sg_allowance allowance);
/* It is not reaped, so its id cannot pass to another process before it is stopped. */
bool sg_child_has_ended(const sg_child *child);
/* Kills and reaps every descendant of the launcher. */
void sg_stop_child(sg_child *child);

#endif
