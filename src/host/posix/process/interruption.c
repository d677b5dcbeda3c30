/* Signals belong to the process, so this is the one file here with state of its own. */
#include "host/posix/process/interruption.h"

#include "host/posix/os/clock.h"
#include "host/posix/os/files.h"
#include "host/posix/process/descriptors.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* Tools such as timeout send one signal twice, to the process and to its group. */
enum { SAME_REQUEST_MS = 1000 };

/* The last is ignored, so that a limit on file sizes fails a write instead of ending sangeo. */
static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGXFSZ};

static struct sigaction former[SG_COUNT(signals)];
static int alarm_pipe[2] = {-1, -1};
static atomic_int caught;
static atomic_llong caught_ms;
static atomic_bool abandoned;

static void wake_waiters(void)
{
    (void)sg_write_all(alarm_pipe[SG_WRITE_END], "", 1);
}

static void end_by(int number)
{
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void on_signal(int number)
{
    int cause = errno;
    if (!caught) {
        caught_ms = sg_now_ms();
        caught = number;
        wake_waiters();
    } else if (sg_now_ms() - caught_ms > SAME_REQUEST_MS) {
        end_by(number);
    }
    errno = cause;
}

bool sg_catch_interruptions(void)
{
    if (alarm_pipe[SG_READ_END] < 0 &&
        !(sg_open_pipe(alarm_pipe) && sg_stop_blocking(alarm_pipe[SG_READ_END])))
        return false;
    for (size_t i = 0; i < SG_COUNT(signals); i++) {
        struct sigaction action = {.sa_handler = signals[i] == SIGXFSZ ? SIG_IGN : on_signal};
        (void)sigaction(signals[i], &action, &former[i]);
        if (signals[i] == SIGHUP && former[i].sa_handler == SIG_IGN) /* under nohup */
            (void)sigaction(SIGHUP, &former[i], NULL);
    }
    return true;
}

void sg_release_interruptions(void)
{
    for (size_t i = 0; i < SG_COUNT(signals); i++)
        if (signals[i] != SIGXFSZ)
            (void)sigaction(signals[i], &former[i], NULL);
}

bool sg_interrupted(void)
{
    return caught != 0;
}

bool sg_wait_for_interruption(int milliseconds)
{
    struct pollfd alarm = {.fd = abandoned ? -1 : alarm_pipe[SG_READ_END], .events = POLLIN};
    if (!caught)
        (void)poll(&alarm, 1, milliseconds);
    return sg_interrupted();
}

void sg_abandon_work(void)
{
    if (!atomic_exchange(&abandoned, true))
        wake_waiters();
}

void sg_resume_work(void)
{
    sg_discard_pending(alarm_pipe[SG_READ_END]);
    abandoned = false;
    if (caught)
        wake_waiters();
}

bool sg_work_is_stopped(void)
{
    return caught || abandoned;
}

int sg_interruption_fd(void)
{
    return alarm_pipe[SG_READ_END];
}

void sg_exit_if_interrupted(void)
{
    if (caught)
        end_by(caught);
}
