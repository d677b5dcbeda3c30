/* The processes, and what joins them.
 *
 *     sangeo ---- lifeline ---- janitor     makes the workspace, and removes it at the end
 *        |
 *        +------- socket ------ launcher    one a runner: starts, watches and kills...
 *                                  |
 *                               program     ...a fresh one a run, or a warm runtime that stays
 *
 * Helpers are fresh copies of this executable in sessions of their own. So Ctrl-C and `kill -9`
 * reach only sangeo, whose end closes the socket and the lifeline, upon which they clean up. And a
 * launcher is small, which matters because a child's peak memory starts from its parent's.
 *
 * A launcher's standard streams are the program's: two nameless files, which sangeo fills and reads
 * between runs, and a pipe for errors. Launchers hold the lifeline too, so the janitor acts last.
 */
#ifndef SG_HOST_POSIX_RUN_HELPER_H
#define SG_HOST_POSIX_RUN_HELPER_H

#include "host/posix/run/descriptors.h"
#include "host/posix/run/runner.h"
#include "text/strings.h"

#include <sys/types.h>

/* A helper's descriptors after the standard three. */
enum { SG_SOCKET_FD = 3, SG_LIFELINE_FD = 4 };

typedef enum { SG_JANITOR = 'j', SG_LAUNCHER = 'l' } sg_role;

/* How a launcher treats its program. */
enum {
    SG_CONFINED = 1, /* it may write only in its folder, and only so much */
    SG_STAYS_WARM = 2,
    SG_SANITIZED = 4
};

typedef struct {
    sg_role role;
    int manner; /* of a launcher */
    const char *folder;
    const sg_strings *command, *environment;
    int fds[SG_HELPER_FDS]; /* -1 for /dev/null */
} sg_helper_call;

/* A janitor makes the workspace in its folder, and sends back this. */
typedef struct {
    int failure; /* an errno value, or 0 */
    char path[SG_PATH_SIZE];
} sg_new_folder;

/* For each sg_allowance that a launcher is sent, it runs the program and sends back this. */
typedef struct {
    int failure; /* an errno value if the program could not be started; then the rest is nothing */
    bool lost;   /* the warm runtime broke down: likewise */
    sg_ending ending;
    int exit_code, signal;
    int64_t cpu_ms, wall_ms, memory_kb;
} sg_run_report;

/* Returns its id; 0 on failure, with errno. */
pid_t sg_start_helper(const sg_helper_call *call);
/* Waits for one that was told to end, by closing its socket or lifeline. Accepts 0. */
void sg_await_helper(pid_t id);

int sg_workspace_lifeline(const sg_workspace *workspace);
int sg_launcher_main(int manner, const char *folder, char **command);

#endif
