#include "host/posix/run/runner.h"

#include "host/posix/run/build.h"
#include "host/posix/run/environment.h"
#include "host/posix/run/launch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    MAX_LOST_RUNTIMES = 3,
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
};

sg_runner *sg_runner_open(const sg_program *program, sg_error *error)
{
    sg_runner *runner = calloc(1, sizeof *runner);
    if (!runner) {
        sg_fail_memory(error);
        return NULL;
    }
    runner->program = program;
    int *cancel = runner->cancel_pipe;
    bool plumbed = (sg_open_pipe(cancel) && sg_stop_blocking(cancel[SG_READ_END]) &&
                    sg_stop_blocking(cancel[SG_WRITE_END])) ||
                   sg_fail_errno(error, "run.cannot-start", sg_base_name(program->tool));
    for (int start = SG_FRESH; start <= SG_WARM; start++) {
        int manner = SG_CONFINED | (start == SG_WARM ? SG_STAYS_WARM : 0) |
                     (program->sanitized ? SG_SANITIZED : 0);
        runner->launches[start] = (sg_launch){program->workspace, runner->folder, manner,
                                              .cancel_fd = cancel[SG_READ_END]};
        sg_launch_open(&runner->launches[start]);
    }
    if (plumbed && sg_workspace_new_folder(program->workspace, runner->folder, error))
        return runner;
    sg_runner_close(runner);
    return NULL;
}

void sg_runner_close(sg_runner *runner)
{
    if (!runner)
        return;
    sg_launch_close(&runner->launches[SG_FRESH]);
    sg_launch_close(&runner->launches[SG_WARM]);
    sg_close_pair(runner->cancel_pipe);
    if (*runner->folder)
        (void)sg_remove_tree(runner->folder);
    free(runner);
}

void sg_runner_cancel(sg_runner *runner)
{
    (void)sg_write_all(runner->cancel_pipe[SG_WRITE_END], "", 1); /* a full pipe says the same */
}

void sg_runner_resume(sg_runner *runner)
{
    sg_discard_pending(runner->cancel_pipe[SG_READ_END]);
}

void sg_runner_outlast_interruption(sg_runner *runner)
{
    runner->launches[SG_FRESH].outlasts_interruption = true;
}

/* No run sees what an earlier one left. */
static bool furnish_folder(const sg_runner *runner, sg_error *error)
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
    return true;
}

static sg_launched launch(sg_runner *runner, sg_start start, const sg_buffer *input,
                          sg_allowance allowance, sg_result *result, sg_error *error)
{
    sg_launch *chosen = &runner->launches[start];
    if (chosen->environment.count == 0) {
        if (!sg_add_run_command(&chosen->command, runner->program, start, allowance)) {
            runner->lost_runtimes = MAX_LOST_RUNTIMES;
            return SG_LOST_RUNTIME;
        }
        sg_add_environment(&chosen->environment, runner->folder);
        sg_add_strings(&chosen->environment, runner->program->variables.items);
    }
    if (!furnish_folder(runner, error))
        return SG_COULD_NOT_RUN;
    return sg_launch_run(chosen, input, allowance, result, error);
}

static sg_allowance widen(const sg_program *program, sg_allowance allowance)
{
    if (program->sanitized) {
        allowance.time_ms = SANITIZER_FACTOR * allowance.time_ms + SANITIZER_EXTRA_MS;
        allowance.memory_kb = SANITIZER_FACTOR * allowance.memory_kb + SANITIZER_EXTRA_KB;
    }
    allowance.memory_kb += program->shares_libraries ? SHARED_LIBRARIES_KB : 0;
    return allowance;
}

static bool holds(const sg_buffer *text, const char *words)
{
    return text->size > 0 && memmem(text->data, text->size, words, strlen(words));
}

static bool says_out_of_memory(const sg_buffer *errors)
{
    return holds(errors, "java.lang.OutOfMemoryError") || holds(errors, "\nMemoryError") ||
           holds(errors, "heap out of memory") || holds(errors, "'std::bad_alloc'");
}

/* A crash that the machine caused is no verdict. */
static bool check_machine(const sg_runner *runner, const sg_result *result, sg_error *error)
{
    static const char *const of_a_jvm[] = {"Error occurred during initialization of VM",
                                           "insufficient memory for the Java Runtime",
                                           "native thread: possibly out of memory"};
    struct statvfs disk;
    errno = ENOMEM;
    for (size_t i = 0; i < SG_COUNT(of_a_jvm); i++)
        if (holds(&result->output, of_a_jvm[i]) || holds(&result->errors, of_a_jvm[i]))
            return sg_fail_errno(error, "run.cannot-start", "java");
    errno = ENOSPC;
    return statvfs(runner->folder, &disk) != 0 || disk.f_blocks == 0 || disk.f_bavail > 0 ||
           sg_fail_errno(error, "run.no-scratch", runner->folder);
}

bool sg_runner_run(sg_runner *runner, const sg_buffer *input, sg_allowance allowance,
                   sg_start start, sg_result *result, sg_error *error)
{
    allowance = widen(runner->program, allowance);
    sg_launched outcome = SG_LOST_RUNTIME;
    if (start == SG_WARM && runner->lost_runtimes < MAX_LOST_RUNTIMES) {
        outcome = launch(runner, SG_WARM, input, allowance, result, error);
        runner->lost_runtimes = outcome == SG_RAN ? 0 : runner->lost_runtimes + 1;
    }
    if (outcome != SG_RAN && launch(runner, SG_FRESH, input, allowance, result, error) != SG_RAN)
        return false;
    sg_restore_paths(runner->program, &result->errors);
    bool crashed = result->ending == SG_SIGNALLED || result->ending == SG_EXITED_BADLY;
    if (crashed && says_out_of_memory(&result->errors))
        result->ending = SG_OVER_MEMORY;
    return sg_check_buffer(&result->errors, error) &&
           (!crashed || check_machine(runner, result, error));
}
