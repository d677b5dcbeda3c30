#include "host/posix/run/child.h"

#include "host/posix/run/guard.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KIB = 1024, LEAST_STACK_KB = 128 * KIB, MOST_STACK_KB = 768 * KIB };

static void set_limit(int resource, rlim_t wanted)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = SG_MIN(wanted, limit.rlim_max);
    (void)setrlimit(resource, &limit);
}

static void set_limits(int manner, sg_allowance allowance)
{
    set_limit(RLIMIT_CORE, 0);
    if (!(manner & SG_CONFINED))
        return;
    /* Below the memory limit, so that endless recursion crashes at a line that can be shown. */
    int64_t stack_kb = SG_MIN(SG_MAX(allowance.memory_kb * 3 / 4, LEAST_STACK_KB), MOST_STACK_KB);
    set_limit(RLIMIT_STACK, (rlim_t)(manner & SG_SANITIZED ? LEAST_STACK_KB : stack_kb) * KIB);
    set_limit(RLIMIT_FSIZE, SG_MAX(allowance.output_bytes, (size_t)SG_MAX_FILE_BYTES) + 1);
}

typedef struct {
    int failures[2]; /* closes at the exec, or else takes its errno */
    int requests[2], replies[2];
} plumbing;

static bool attach_warm_pipes(const plumbing *pipes)
{
    return dup2(pipes->requests[SG_READ_END], SG_WARM_REQUEST_FD) >= 0 &&
           dup2(pipes->replies[SG_WRITE_END], SG_WARM_REPLY_FD) >= 0;
}

static _Noreturn void become_program(char **command, int manner, sg_allowance allowance,
                                     const plumbing *pipes)
{
    sg_die_with_parent();
    (void)signal(SIGPIPE, SIG_DFL);
    set_limits(manner, allowance);
    if (manner & SG_SANITIZED)
        sg_fix_address_layout();
    if (setpgid(0, 0) == 0 && (!(manner & SG_STAYS_WARM) || attach_warm_pipes(pipes)))
        execv(command[0], command);
    int failure = errno;
    (void)sg_write_all(pipes->failures[SG_WRITE_END], &failure, sizeof failure);
    _exit(1);
}

int sg_start_child(sg_child *child, char **command, int manner, sg_allowance allowance)
{
    plumbing pipes = {{-1, -1}, {-1, -1}, {-1, -1}};
    bool plumbed = sg_open_pipe(pipes.failures) &&
                   (!(manner & SG_STAYS_WARM) ||
                    (sg_open_pipe(pipes.requests) && sg_open_pipe(pipes.replies)));
    pid_t id = plumbed ? fork() : -1;
    if (id == 0)
        become_program(command, manner, allowance, &pipes);
    int failure = id < 0 ? errno : 0;
    *child = (sg_child){SG_MAX(id, 0), pipes.requests[SG_WRITE_END], pipes.replies[SG_READ_END],
                        .status = 0};
    sg_close_fd(&pipes.requests[SG_READ_END]);
    sg_close_fd(&pipes.replies[SG_WRITE_END]);
    sg_close_fd(&pipes.failures[SG_WRITE_END]);
    if (!failure)
        (void)sg_read_some(pipes.failures[SG_READ_END], &failure, sizeof failure);
    sg_close_fd(&pipes.failures[SG_READ_END]);
    if (failure)
        sg_stop_child(child);
    return failure;
}

bool sg_child_has_ended(const sg_child *child)
{
    siginfo_t ended = {0};
    return waitid(P_PID, (id_t)child->id, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ended.si_pid != 0;
}

static int64_t milliseconds(struct timeval time)
{
    return (int64_t)time.tv_sec * 1000 + time.tv_usec / 1000;
}

/* Returns as wait4 does. */
static pid_t reap(sg_child *child, pid_t which, int options)
{
    int status;
    struct rusage usage;
    pid_t id;
    do
        id = wait4(which, &status, options, &usage);
    while (id < 0 && errno == EINTR);
    if (id <= 0)
        return id;
    if (id == child->id)
        child->status = status;
    child->cpu_ms += milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
    child->memory_kb = SG_MAX(child->memory_kb, sg_peak_memory_kb(&usage));
    return id;
}

/* Those that left the process group become our children as their parents die. */
static void kill_strays(sg_child *child)
{
    for (pid_t reaped; (reaped = reap(child, -1, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        sg_processes strays = {.count = 0};
        sg_list_children(getpid(), &strays);
        if (strays.count == 0)
            return;
        for (size_t i = 0; i < strays.count; i++) {
            (void)kill(-strays.ids[i], SIGKILL); /* if it leads a group of its own */
            (void)kill(strays.ids[i], SIGKILL);
        }
        (void)reap(child, strays.ids[0], 0);
    }
}

void sg_stop_child(sg_child *child)
{
    if (child->id > 0) {
        (void)kill(-child->id, SIGKILL);
        (void)kill(child->id, SIGKILL);
        (void)reap(child, child->id, 0);
        child->id = 0;
        kill_strays(child);
    }
    sg_close_fd(&child->requests);
    sg_close_fd(&child->replies);
}
