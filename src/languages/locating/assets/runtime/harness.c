#include "harness.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUN_STACK_BYTES = 32 << 20, RUN_DATA_BYTES = 640 << 20 };

static sg_bytes request, reply;
static size_t request_read;
static int reply_file;
static bool *stopped;

void sg_open_harness(void)
{
    sg_read_all(STDIN_FILENO, &request);
    reply_file = sg_take_streams();
    stopped = sg_shared_memory(sizeof *stopped);
}

bool sg_next_field(sg_request_field *field)
{
    char *name = request.items + request_read;
    char *end = strchr(name, ' ');
    if (!end)
        return false;
    *end = '\0';
    size_t size = strtoul(end + 1, &end, 10);
    size_t start = (size_t)(end + 1 - request.items);
    if (*end != '\n' || size >= request.count - start)
        return false;
    request.items[start + size] = '\0';
    request_read = start + size + 1;
    *field = (sg_request_field){name, {request.items + start, size}};
    return true;
}

bool sg_field_is(sg_request_field field, const char *name)
{
    return strcmp(field.name, name) == 0;
}

int64_t sg_field_number(sg_request_field field)
{
    return strtoll(field.value.text, NULL, 10);
}

void *sg_shared_memory(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    sg_check(memory != MAP_FAILED);
    return memory;
}

/* This fails only where the limit is lower already. */
static void limit(int resource, size_t most)
{
    (void)setrlimit(resource, &(struct rlimit){most, most});
}

static sg_run_ending wait_for(pid_t run)
{
    int status;
    while (waitpid(run, &status, 0) < 0)
        sg_check(errno == EINTR);
    if (*stopped)
        return SG_STOPPED;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ)
        return SG_PRINTED_TOO_MUCH;
    return status == 0 ? SG_ENDED_WELL : SG_CRASHED;
}

bool sg_fork_run(sg_text input, size_t output_bytes, sg_run_ending *ending)
{
    sg_reset_streams(input);
    *stopped = false;
    pid_t run = fork();
    sg_check(run >= 0);
    if (run > 0) {
        *ending = wait_for(run);
        return false;
    }
    sg_check(dup2(STDERR_FILENO, reply_file) >= 0);
    limit(RLIMIT_FSIZE, output_bytes);
    limit(RLIMIT_STACK, RUN_STACK_BYTES);
    limit(RLIMIT_DATA, RUN_DATA_BYTES);
    return true;
}

void sg_set_cpu_alarm(int64_t microseconds, void (*alarm)(int))
{
    struct timeval period = {(time_t)(microseconds / 1000000), (int)(microseconds % 1000000)};
    struct sigaction action = {.sa_handler = alarm, .sa_flags = SA_RESTART};
    sg_check(sigaction(SIGPROF, &action, NULL) == 0 &&
             setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL) == 0);
}

void sg_stop_run(int unused)
{
    (void)unused;
    *stopped = true;
    _Exit(EXIT_FAILURE);
}

void sg_reply(const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    sg_check(size >= 0 && (size_t)size < sizeof text);
    sg_add_bytes(&reply, text, (size_t)size);
}

void sg_reply_bytes(const char *bytes, size_t size)
{
    sg_flush_reply();
    sg_write_all(reply_file, bytes, size);
}

void sg_flush_reply(void)
{
    sg_write_all(reply_file, reply.items, reply.count);
    reply.count = 0;
}

void sg_close_harness(void)
{
    sg_flush_reply();
    _Exit(EXIT_SUCCESS);
}
