#include "host/posix/run/runner.h"

#include "host/posix/process/launch.h"
#include "host/posix/program/environment.h"
#include "host/posix/program/paths.h"
#include "host/posix/run/crash.h"
#include "host/posix/run/supplied_files.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    MAX_LOST_RUNTIMES = 3,
    MAX_UNHEARD_SIZE = 64 * 1024,
    /* Under libstdc++ and glibc as shared libraries, a program is about 2 MB larger. */
    SHARED_LIBRARIES_KB = 2560,
    SANITIZER_FACTOR = 4,
    SANITIZER_EXTRA_MS = 500,
    SANITIZER_EXTRA_KB = 512 * 1024
};

struct sg_runner {
    const sg_program *program;
    char folder[SG_PATH_SIZE];
    int cancel_pipe[2];
    sg_launch launches[2]; /* by sg_start */
    int lost_runtimes;
    sg_listener listener;
    sg_buffer unheard_errors; /* a line that has no end yet */
};

sg_runner *sg_open_runner(void *user, const sg_program *program, sg_error *error)
{
    sg_runner *runner = calloc(1, sizeof *runner);
    if (!runner) {
        sg_fail_memory(error);
        return NULL;
    }
    runner->program = program;
    int *cancel = runner->cancel_pipe;
    bool has_pipe = (sg_open_pipe(cancel) && sg_stop_blocking(cancel[SG_READ_END]) &&
                     sg_stop_blocking(cancel[SG_WRITE_END])) ||
                    sg_fail_errno(error, "run.cannot-start", sg_base_name(program->tool));
    for (int start = SG_FRESH; start <= SG_WARM; start++) {
        int flags = SG_CONFINED | (start == SG_WARM ? SG_STAYS_WARM : 0) |
                    (program->checked ? SG_SANITIZED : 0);
        runner->launches[start] = (sg_launch){program->host->workspace, runner->folder, flags,
                                              .cancel_fd = cancel[SG_READ_END]};
        sg_launch_open(&runner->launches[start]);
    }
    if (has_pipe && sg_workspace_new_folder(program->host->workspace, runner->folder, error))
        return runner;
    sg_close_runner(user, runner);
    return NULL;
}

void sg_close_runner(void *user, sg_runner *runner)
{
    (void)user;
    if (!runner)
        return;
    sg_launch_close(&runner->launches[SG_FRESH]);
    sg_launch_close(&runner->launches[SG_WARM]);
    sg_close_pair(runner->cancel_pipe);
    if (*runner->folder)
        (void)sg_remove_tree(runner->folder);
    sg_buffer_free(&runner->unheard_errors);
    free(runner);
}

void sg_cancel_runner(void *user, sg_runner *runner)
{
    (void)user;
    (void)sg_write_all(runner->cancel_pipe[SG_WRITE_END], "", 1); /* a full pipe says the same */
}

void sg_resume_runner(void *user, sg_runner *runner)
{
    (void)user;
    sg_discard_pending(runner->cancel_pipe[SG_READ_END]);
}

void sg_outlast_interruption(void *user, sg_runner *runner)
{
    (void)user;
    runner->launches[SG_FRESH].outlasts_interruption = true;
}

static bool pass_on_errors(sg_runner *runner)
{
    sg_buffer *lines = &runner->unheard_errors;
    sg_restore_paths(runner->program, lines);
    bool goes_on = runner->listener.hear(runner->listener.user, SG_STANDARD_ERROR,
                                         sg_buffer_text(lines), lines->size);
    sg_buffer_clear(lines);
    return goes_on;
}

/* Errors go by whole lines, in which our copy's path can be replaced by the learner's. */
static bool hear(void *user, sg_stream stream, const char *bytes, size_t size)
{
    sg_runner *runner = user;
    if (stream == SG_STANDARD_OUTPUT)
        return runner->listener.hear(runner->listener.user, stream, bytes, size);
    size_t whole = size;
    while (whole > 0 && bytes[whole - 1] != '\n')
        whole--;
    sg_append(&runner->unheard_errors, bytes, whole);
    bool is_long = runner->unheard_errors.size > MAX_UNHEARD_SIZE;
    bool goes_on = (whole == 0 && !is_long) || pass_on_errors(runner);
    sg_append(&runner->unheard_errors, bytes + whole, size - whole);
    return goes_on;
}

void sg_listen_to_runner(void *user, sg_runner *runner, sg_listener listener)
{
    (void)user;
    runner->listener = listener;
    runner->launches[SG_FRESH].listener = (sg_listener){runner, hear, listener.unbuffers};
}

const char *sg_runner_folder(const sg_runner *runner)
{
    return runner->folder;
}

/* No run sees what an earlier one left. */
static bool prepare_folder(const sg_runner *runner, const sg_buffer *input, sg_error *error)
{
    const sg_strings *links = &runner->program->links;
    sg_empty_folder(runner->folder);
    for (size_t i = 0; i < links->count; i++) {
        char path[SG_PATH_SIZE];
        if (!sg_join_path(path, runner->folder, sg_base_name(links->items[i]), error))
            return false;
        if (symlink(links->items[i], path) != 0 && errno != EEXIST)
            return sg_fail_errno(error, "run.no-scratch", runner->folder);
    }
    return sg_lay_out_files(runner->folder, runner->program->supplied, input, error);
}

/* False if the run is to be warm, and cannot. */
static bool add_command(sg_strings *command, const sg_program *program, sg_start start,
                        sg_allowance allowance)
{
    if (program->language->add_command && !sg_is_ready_command(program))
        return program->language->add_command(command, program, start, allowance);
    const sg_strings *own = start == SG_WARM ? &program->warm_command : &program->command;
    sg_add_strings(command, own->items);
    return own->count > 0;
}

static sg_launched launch(sg_runner *runner, sg_start start, const sg_buffer *input,
                          sg_allowance allowance, sg_result *result, sg_error *error)
{
    sg_launch *chosen = &runner->launches[start];
    if (chosen->environment.count == 0) {
        if (!add_command(&chosen->command, runner->program, start, allowance)) {
            runner->lost_runtimes = MAX_LOST_RUNTIMES;
            return SG_LOST_RUNTIME;
        }
        sg_add_environment(&chosen->environment, runner->program, runner->folder);
        if (chosen->listener.unbuffers)
            sg_add_unbuffering(&chosen->environment, runner->program);
    }
    if (!prepare_folder(runner, input, error))
        return SG_COULD_NOT_RUN;
    return sg_launch_run(chosen, input, allowance, result, error);
}

static sg_allowance widen(const sg_program *program, sg_allowance allowance)
{
    if (program->checked) {
        allowance.time_ms = SANITIZER_FACTOR * allowance.time_ms + SANITIZER_EXTRA_MS;
        allowance.memory_kb = SANITIZER_FACTOR * allowance.memory_kb + SANITIZER_EXTRA_KB;
    }
    allowance.memory_kb += program->shares_libraries ? SHARED_LIBRARIES_KB : 0;
    return allowance;
}

/* A crash that the machine caused is no verdict. */
static bool check_machine(const sg_runner *runner, const sg_result *result, sg_error *error)
{
    struct statvfs disk;
    errno = ENOMEM;
    if (sg_says_cannot_start(runner->program, result))
        return sg_fail_errno(error, "run.cannot-start",
                             sg_base_name(runner->program->command.items[0]));
    errno = ENOSPC;
    return statvfs(runner->folder, &disk) != 0 || disk.f_blocks == 0 || disk.f_bavail > 0 ||
           sg_fail_errno(error, "run.no-scratch", runner->folder);
}

bool sg_run_program(void *user, sg_runner *runner, const sg_buffer *input, sg_allowance allowance,
                    sg_start start, sg_result *result, sg_error *error)
{
    (void)user;
    allowance = widen(runner->program, allowance);
    sg_launched outcome = SG_LOST_RUNTIME;
    if (start == SG_WARM && runner->lost_runtimes < MAX_LOST_RUNTIMES) {
        outcome = launch(runner, SG_WARM, input, allowance, result, error);
        runner->lost_runtimes = outcome == SG_RAN ? 0 : runner->lost_runtimes + 1;
    }
    if (outcome != SG_RAN && launch(runner, SG_FRESH, input, allowance, result, error) != SG_RAN)
        return false;
    if (runner->unheard_errors.size > 0)
        (void)pass_on_errors(runner); /* the run is over anyway */
    if (runner->program->supplied.output &&
        !sg_take_output_file(runner->folder, allowance.output_bytes, result, error))
        return false;
    sg_restore_paths(runner->program, &result->errors);
    bool crashed = result->ending == SG_SIGNALLED || result->ending == SG_EXITED_BADLY;
    if (crashed && sg_says_out_of_memory(runner->program, result))
        result->ending = SG_OVER_MEMORY;
    return sg_check_buffer(&result->errors, error) &&
           (!crashed || check_machine(runner, result, error));
}
