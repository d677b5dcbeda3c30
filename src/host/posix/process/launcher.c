#include "host/posix/process/launcher.h"

#include "host/posix/os/clock.h"
#include "host/posix/process/child.h"
#include "host/posix/process/guard.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WARMING_MS = 10000, REPLY_SIZE = 32 };

typedef struct {
    char **command;
    int flags;
    sg_child child;
    char reply[REPLY_SIZE]; /* the warm runtime's latest */
    bool told_to_end;
} launcher;

typedef enum { ENDED, REPLIED, STOPPED } event;

static int wake_pipe[2];

static void on_child_ended(int number)
{
    (void)number;
    int cause = errno;
    (void)sg_write_all(wake_pipe[SG_WRITE_END], "", 1);
    errno = cause;
}

static event read_reply(launcher *self)
{
    ptrdiff_t got = sg_read_some(self->child.replies, self->reply, sizeof self->reply - 1);
    self->reply[SG_MAX(got, 0)] = '\0';
    return got > 0 ? REPLIED : ENDED;
}

static event supervise(launcher *self, sg_guard *guard)
{
    struct pollfd watched[] = {{.fd = SG_SOCKET_FD, .events = POLLIN},
                               {.fd = self->child.replies, .events = POLLIN},
                               {.fd = wake_pipe[SG_READ_END], .events = POLLIN}};
    sg_guard_start(guard);
    while (sg_guard_allows(guard)) {
        if (poll(watched, SG_COUNT(watched), SG_GUARD_TICK_MS) <= 0)
            continue;
        self->told_to_end = watched[0].revents != 0;
        if (self->told_to_end)
            break;
        if (watched[1].revents)
            return read_reply(self);
        sg_discard_pending(wake_pipe[SG_READ_END]);
        if (sg_child_has_ended(&self->child))
            return ENDED;
    }
    return STOPPED;
}

/* `code` is the exit code, or minus the signal. */
static sg_run_report report_on(const sg_guard *guard, int code)
{
    sg_run_report report = {.exit_code = SG_MAX(code, 0),
                            .signal = SG_MAX(-code, 0),
                            .cpu_ms = guard->cpu_ms,
                            .wall_ms = sg_now_ms() - guard->started_ms,
                            .memory_kb = guard->memory_kb,
                            .ending = sg_guard_ending(guard, code != 0)};
    if (report.ending == SG_EXITED && code == -SIGXFSZ && guard->confined)
        report.ending = SG_OVER_FILES;
    else if (report.ending == SG_EXITED && code != 0)
        report.ending = code < 0 ? SG_SIGNALLED : SG_EXITED_BADLY;
    return report;
}

static sg_guard guard_for(const launcher *self, sg_allowance allowance)
{
    return (sg_guard){allowance, .confined = self->flags & SG_CONFINED,
                      .warm = self->flags & SG_STAYS_WARM};
}

static sg_run_report run_fresh(launcher *self, sg_allowance allowance)
{
    sg_child *child = &self->child;
    int failure = sg_start_child(child, self->command, self->flags, allowance);
    if (failure)
        return (sg_run_report){.failure = failure};
    sg_guard guard = guard_for(self, allowance);
    event end = supervise(self, &guard);
    sg_stop_child(child);
    guard.cpu_ms = SG_MAX(guard.cpu_ms, child->cpu_ms);
    guard.memory_kb = SG_MAX(guard.memory_kb, child->memory_kb);
    int code = WIFEXITED(child->status) ? WEXITSTATUS(child->status) : -WTERMSIG(child->status);
    return report_on(&guard, end == ENDED ? code : 0);
}

static bool warm_up(launcher *self, sg_allowance allowance)
{
    allowance.time_ms = WARMING_MS;
    sg_guard guard = guard_for(self, allowance);
    return sg_start_child(&self->child, self->command, self->flags, allowance) == 0 &&
           supervise(self, &guard) == REPLIED;
}

static bool must_restart(const launcher *self, const sg_guard *guard)
{
    sg_processes children = {.count = 0};
    sg_list_children(getpid(), &children);
    return children.count > 1 || strstr(self->reply, "last") ||
           guard->memory_kb > guard->allowance.memory_kb / 2;
}

static sg_run_report run_warm(launcher *self, sg_allowance allowance)
{
    sg_guard guard = guard_for(self, allowance);
    bool asked =
        (self->child.id || warm_up(self, allowance)) && sg_write_all(self->child.requests, "", 1);
    event end = asked ? supervise(self, &guard) : ENDED;
    sg_run_report report = {.lost = true};
    if (end != ENDED)
        report = report_on(&guard, end == REPLIED ? (int)strtol(self->reply, NULL, 10) : 0);
    if (end != REPLIED || must_restart(self, &guard))
        sg_stop_child(&self->child);
    return report;
}

static bool set_up(int flags, const char *folder)
{
    struct sigaction waking = {.sa_handler = on_child_ended, .sa_flags = SA_NOCLDSTOP};
    (void)signal(SIGPIPE, SIG_IGN);
    sg_adopt_orphans();
    if (flags & SG_CONFINED)
        sg_confine_writes(folder);
    return chdir(folder) == 0 && fcntl(SG_SOCKET_FD, F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(SG_KEEPALIVE_FD, F_SETFD, FD_CLOEXEC) == 0 && sg_open_pipe(wake_pipe) &&
           sg_stop_blocking(wake_pipe[SG_READ_END]) && sg_stop_blocking(wake_pipe[SG_WRITE_END]) &&
           sigaction(SIGCHLD, &waking, NULL) == 0;
}

int sg_launcher_main(int flags, const char *folder, char **command)
{
    launcher self = {command, flags, .child = {.requests = -1, .replies = -1}};
    int failure = set_up(flags, folder) ? 0 : errno;
    sg_allowance allowance;
    while (!self.told_to_end && sg_receive(SG_SOCKET_FD, &allowance, sizeof allowance)) {
        sg_run_report report = {.failure = failure};
        if (!failure)
            report = (flags & SG_STAYS_WARM ? run_warm : run_fresh)(&self, allowance);
        self.told_to_end |= !sg_send(SG_SOCKET_FD, &report, sizeof report);
    }
    sg_stop_child(&self.child);
    /* A sanitized build's check for leaks would print into the program's stream of errors. */
    _exit(EXIT_SUCCESS);
}
