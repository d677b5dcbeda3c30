#include "host/posix/process/launch.h"

#include "host/posix/process/interruption.h"
#include "host/posix/system/system.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LISTEN_EVERY_MS = 10,
    ERRORS_HEAD = 20 << 10,
    ERRORS_TAIL = 11 << 10,
    PIPE_CHUNK = 64 << 10,
    MAX_PIPE_CHUNKS = 32
};

void sg_launch_open(sg_launch *launch)
{
    launch->launcher = 0;
    launch->socket = launch->input = launch->output = launch->errors = -1;
}

static void stop_launcher(sg_launch *launch)
{
    sg_close_fd(&launch->socket);
    sg_close_fd(&launch->errors);
    sg_await_helper(launch->launcher);
    sg_close_fd(&launch->input);
    sg_close_fd(&launch->output);
    launch->launcher = 0;
}

void sg_launch_close(sg_launch *launch)
{
    stop_launcher(launch);
    sg_strings_free(&launch->command);
    sg_strings_free(&launch->environment);
}

static int open_and_unlink(const char *folder)
{
    char path[SG_PATH_SIZE];
    sg_error ignored;
    int fd = sg_join_path(path, folder, "stream-XXXXXX", &ignored) ? mkstemp(path) : -1;
    if (fd >= 0)
        (void)unlink(path);
    return fd;
}

static int open_nameless_file(const char *folder)
{
    int fd = sg_open_special_nameless_file(folder);
    return sg_take_fd(fd >= 0 ? fd : open_and_unlink(folder));
}

static bool start_launcher(sg_launch *launch)
{
    int sockets[2] = {-1, -1};
    int errors[2] = {-1, -1};
    if ((launch->input = open_nameless_file(launch->folder)) >= 0 &&
        (launch->output = open_nameless_file(launch->folder)) >= 0 &&
        sg_open_socket_pair(sockets) && sg_open_pipe(errors) &&
        sg_stop_blocking(errors[SG_READ_END]))
        launch->launcher = sg_start_helper(&(sg_helper_call){
            SG_LAUNCHER, launch->flags, launch->folder, &launch->command, &launch->environment,
            .fds = {launch->input, launch->output, errors[SG_WRITE_END], sockets[1],
                    sg_workspace_keepalive(launch->workspace)}});
    launch->socket = sockets[0];
    launch->errors = errors[SG_READ_END];
    sg_close_fd(&sockets[1]);
    sg_close_fd(&errors[SG_WRITE_END]);
    return launch->launcher != 0;
}

static bool refill(int fd, const sg_buffer *contents)
{
    return lseek(fd, 0, SEEK_SET) == 0 && sg_write_all(fd, contents->data, contents->size) &&
           ftruncate(fd, (off_t)contents->size) == 0 && lseek(fd, 0, SEEK_SET) == 0;
}

/* A program that opens /dev/stdin anew moves no offset of ours, but changes the time of access. */
static void mark_unread(int fd)
{
    (void)futimens(fd, (struct timespec[]){{.tv_sec = 0}, {.tv_nsec = UTIME_OMIT}});
}

static bool was_read(int fd)
{
    struct stat status;
    return lseek(fd, 0, SEEK_CUR) > 0 || (fstat(fd, &status) == 0 && status.st_atime != 0);
}

static bool fill_streams(const sg_launch *launch, const sg_buffer *input)
{
    if (!refill(launch->input, input) || !refill(launch->output, &(sg_buffer){0}))
        return false;
    if (!(launch->flags & SG_STAYS_WARM))
        mark_unread(launch->input);
    return true;
}

/* A traceback is at the end, and a sanitizer's report or a compiler's first error at the start. */
static void drop_middle(sg_buffer *errors)
{
    static const char gap[] = "\n...\n";
    if (errors->size <= ERRORS_HEAD + sizeof gap + ERRORS_TAIL)
        return;
    char *tail = errors->data + ERRORS_HEAD + strlen(gap);
    memmove(tail, errors->data + errors->size - ERRORS_TAIL, ERRORS_TAIL);
    memcpy(errors->data + ERRORS_HEAD, gap, sizeof gap - 1);
    sg_buffer_truncate(errors, ERRORS_HEAD + strlen(gap) + ERRORS_TAIL);
}

/* Standard output is a file, so a listener is told what has been added to it. False if the listener
 * cancels the run. */
static bool pass_on_output(sg_launch *launch)
{
    const sg_listener *listener = &launch->listener;
    struct stat status;
    if (!listener->hear || fstat(launch->output, &status) != 0)
        return true;
    char chunk[PIPE_CHUNK];
    ssize_t got;
    while (launch->heard < status.st_size &&
           (got = pread(launch->output, chunk, sizeof chunk, launch->heard)) > 0) {
        launch->heard += got;
        if (!listener->hear(listener->user, SG_STANDARD_OUTPUT, chunk, (size_t)got))
            return false;
    }
    return true;
}

/* Bounded, since a program may write as fast as this reads. False as above. */
static bool read_errors(const sg_launch *launch, sg_buffer *errors)
{
    const sg_listener *listener = &launch->listener;
    char chunk[PIPE_CHUNK];
    ptrdiff_t got;
    for (int i = 0;
         i < MAX_PIPE_CHUNKS && (got = sg_read_some(launch->errors, chunk, sizeof chunk)) > 0;
         i++) {
        sg_append(errors, chunk, (size_t)got);
        drop_middle(errors);
        if (listener->hear &&
            !listener->hear(listener->user, SG_STANDARD_ERROR, chunk, (size_t)got))
            return false;
    }
    return true;
}

static bool read_output(const sg_launch *launch, size_t limit, sg_buffer *output)
{
    struct stat status;
    if (fstat(launch->output, &status) != 0)
        return false;
    /* A limit that sangeo itself was started under must not pass for the program's fault. */
    struct rlimit inherited;
    if (status.st_size > 0 && getrlimit(RLIMIT_FSIZE, &inherited) == 0 &&
        (rlim_t)status.st_size == inherited.rlim_max && (size_t)status.st_size <= limit) {
        errno = EFBIG;
        return false;
    }
    size_t size = SG_MIN((size_t)status.st_size, limit);
    char *room = sg_buffer_reserve(output, size);
    errno = room ? EIO : ENOMEM;
    if (!room || pread(launch->output, room, size, 0) != (ssize_t)size)
        return false;
    sg_buffer_commit(output, size);
    return true;
}

/* Leaves the report as it is if the run is cancelled. */
static bool await_report(sg_launch *launch, sg_run_report *report, sg_buffer *errors)
{
    int interruption = launch->outlasts_interruption ? -1 : sg_interruption_fd();
    struct pollfd watched[] = {{.fd = launch->socket, .events = POLLIN},
                               {.fd = launch->errors, .events = POLLIN},
                               {.fd = launch->cancel_fd, .events = POLLIN},
                               {.fd = interruption, .events = POLLIN}};
    while (!watched[0].revents) {
        if (poll(watched, SG_COUNT(watched), launch->listener.hear ? LISTEN_EVERY_MS : -1) < 0 &&
            errno != EINTR)
            return false;
        if (watched[2].revents || watched[3].revents || !pass_on_output(launch) ||
            !read_errors(launch, errors)) {
            stop_launcher(launch);
            return true;
        }
    }
    return sg_receive(launch->socket, report, sizeof *report);
}

static bool exchange(sg_launch *launch, const sg_buffer *input, sg_allowance allowance,
                     sg_run_report *report, sg_result *result)
{
    sg_buffer_clear(&result->output);
    sg_buffer_clear(&result->errors);
    launch->heard = 0;
    *report = (sg_run_report){.ending = SG_CANCELLED};
    if (!(launch->launcher || start_launcher(launch)) || !fill_streams(launch, input) ||
        !sg_send(launch->socket, &allowance, sizeof allowance) ||
        !await_report(launch, report, &result->errors))
        return false;
    errno = report->failure;
    return !report->failure && (!launch->launcher || report->lost ||
                                read_output(launch, allowance.output_bytes, &result->output));
}

sg_launched sg_launch_run(sg_launch *launch, const sg_buffer *input, sg_allowance allowance,
                          sg_result *result, sg_error *error)
{
    if (!sg_check_strings(&launch->command, error) ||
        !sg_check_strings(&launch->environment, error))
        return SG_COULD_NOT_RUN;
    sg_run_report report;
    /* The second try has a new launcher, in case something killed the first. */
    for (int tries = 1; !exchange(launch, input, allowance, &report, result); tries++) {
        sg_fail_errno(error, errno == EACCES ? "run.cannot-execute" : "run.cannot-start",
                      sg_base_name(launch->command.items[0]));
        stop_launcher(launch);
        if (tries == 2)
            return SG_COULD_NOT_RUN;
    }
    *result = (sg_result){report.ending,
                          report.exit_code,
                          report.signal,
                          report.cpu_ms,
                          report.wall_ms,
                          report.memory_kb,
                          .warm = launch->flags & SG_STAYS_WARM,
                          .output = result->output,
                          .errors = result->errors};
    result->read_input = !result->warm && launch->launcher && was_read(launch->input);
    if (!sg_check_buffer(&result->errors, error))
        return SG_COULD_NOT_RUN;
    return report.lost ? SG_LOST_RUNTIME : SG_RAN;
}
