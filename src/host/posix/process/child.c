#include "host/posix/process/child.h"

#include "host/posix/process/guard.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KIB = 1024, LEAST_STACK_KB = 128 * KIB, MOST_STACK_KB = 768 * KIB };

static rlim_t within_hard_limit(int resource, rlim_t wanted)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? SG_MIN(wanted, limit.rlim_max) : wanted;
}

static void set_limit(int resource, rlim_t wanted)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = within_hard_limit(resource, wanted);
    (void)setrlimit(resource, &limit);
}

/* Below the memory limit, so that endless recursion crashes at a line that can be shown. */
int64_t sg_stack_kb(sg_allowance allowance)
{
    int64_t wanted = SG_MIN(SG_MAX(allowance.memory_kb * 3 / 4, LEAST_STACK_KB), MOST_STACK_KB);
    return (int64_t)(within_hard_limit(RLIMIT_STACK, (rlim_t)wanted * KIB) / KIB);
}

static void set_limits(int flags, sg_allowance allowance)
{
    set_limit(RLIMIT_CORE, 0);
    if (!(flags & SG_CONFINED))
        return;
    int64_t stack_kb = flags & SG_SANITIZED ? LEAST_STACK_KB : sg_stack_kb(allowance);
    set_limit(RLIMIT_STACK, (rlim_t)stack_kb * KIB);
    set_limit(RLIMIT_FSIZE, SG_MAX(allowance.output_bytes, (size_t)SG_MAX_FILE_BYTES) + 1);
}

typedef struct {
    int failures[2]; /* closes at the exec, or else takes its errno */
    int requests[2], replies[2];
} child_pipes;

static bool attach_warm_pipes(const child_pipes *pipes)
{
    return dup2(pipes->requests[SG_READ_END], SG_WARM_REQUEST_FD) >= 0 &&
           dup2(pipes->replies[SG_WRITE_END], SG_WARM_REPLY_FD) >= 0;
}

static _Noreturn void exec_program(char **command, int flags, sg_allowance allowance,
                                   const child_pipes *pipes)
{
    sg_die_with_parent();
    (void)signal(SIGPIPE, SIG_DFL);
    set_limits(flags, allowance);
    if (flags & SG_SANITIZED)
        sg_fix_address_layout();
    if (setpgid(0, 0) == 0 && (!(flags & SG_STAYS_WARM) || attach_warm_pipes(pipes)))
        execv(command[0], command);
    int failure = errno;
    (void)sg_write_all(pipes->failures[SG_WRITE_END], &failure, sizeof failure);
    _exit(1);
}

int sg_start_child(sg_child *child, char **command, int flags, sg_allowance allowance)
{
    child_pipes pipes = {{-1, -1}, {-1, -1}, {-1, -1}};
    bool has_pipes =
        sg_open_pipe(pipes.failures) &&
        (!(flags & SG_STAYS_WARM) || (sg_open_pipe(pipes.requests) && sg_open_pipe(pipes.replies)));
    pid_t id = has_pipes ? fork() : -1;
    if (id == 0)
        exec_program(command, flags, allowance, &pipes);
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
static void kill_orphans(sg_child *child)
{
    for (pid_t reaped; (reaped = reap(child, -1, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        sg_processes orphans = {.count = 0};
        sg_list_children(getpid(), &orphans);
        if (orphans.count == 0)
            return;
        for (size_t i = 0; i < orphans.count; i++) {
            (void)kill(-orphans.ids[i], SIGKILL); /* if it leads a group of its own */
            (void)kill(orphans.ids[i], SIGKILL);
        }
        (void)reap(child, orphans.ids[0], 0);
    }
}

void sg_stop_child(sg_child *child)
{
    if (child->id > 0) {
        (void)kill(-child->id, SIGKILL);
        (void)kill(child->id, SIGKILL);
        (void)reap(child, child->id, 0);
        child->id = 0;
        kill_orphans(child);
    }
    sg_close_fd(&child->requests);
    sg_close_fd(&child->replies);
}
