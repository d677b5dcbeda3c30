#include "host/posix/host.h"

#include "host/posix/os/clock.h"
#include "host/posix/os/thread.h"
#include "host/posix/run/build.h"
#include "host/posix/run/crash.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    sg_workspace *workspace;
    pthread_mutex_t lock;
} posix_host;

static sg_program *with_info(sg_program *program)
{
    if (!program)
        return NULL;
    program->info = (sg_program_info){sg_terms_of(program->language), program->source.text.data,
                                      sg_compile_error(program), .note_count = program->note_count};
    for (size_t i = 0; i < program->note_count; i++)
        program->info.notes[i] = (sg_source_note){program->notes[i].key, program->notes[i]};
    return program;
}

static sg_program *build(void *user, const sg_build_request *request, sg_error *error)
{
    sg_workspace *workspace = ((posix_host *)user)->workspace;
    sg_language language = SG_C;
    while (language != SG_NO_LANGUAGE &&
           !(request->language && strcmp(request->language, sg_language_id(language)) == 0))
        language++;
    if (request->text)
        return with_info(
            sg_program_from_text(workspace, request->path, language, request->text, error));
    if (request->command)
        return with_info(sg_program_from_command(workspace, request->command, language, error));
    return with_info(sg_program_from_source(workspace, request->path, language, error));
}

static sg_program *build_variant(void *user, const sg_program *program, sg_variant variant)
{
    (void)user;
    sg_error ignored;
    return with_info(variant == SG_CHECKED_BUILD
                         ? sg_program_sanitized(program, &ignored)
                         : sg_program_under_other_python(program, &ignored));
}

/* A source's file names are replaced as it is built, so none is ever missing. */
static sg_program *supply_files(void *user, const sg_program *program, const sg_buffer *input,
                                sg_allowance allowance, const sg_result *failure)
{
    (void)user, (void)program, (void)input, (void)allowance, (void)failure;
    return NULL;
}

static const sg_program_info *describe(void *user, const sg_program *program)
{
    (void)user;
    return &program->info;
}

static void free_program(void *user, sg_program *program)
{
    (void)user;
    sg_program_free(program);
}

static sg_runner *open_runner(void *user, const sg_program *program, sg_error *error)
{
    (void)user;
    return sg_runner_open(program, error);
}

static void close_runner(void *user, sg_runner *runner)
{
    (void)user;
    sg_runner_close(runner);
}

static bool run(void *user, sg_runner *runner, const sg_buffer *input, sg_allowance allowance,
                sg_start start, sg_result *result, sg_error *error)
{
    (void)user;
    return sg_runner_run(runner, input, allowance, start, result, error);
}

static bool find_crash(void *user, const sg_program *program, const sg_result *result,
                       sg_crash *crash)
{
    (void)user;
    return sg_find_crash(program, result, crash);
}

static sg_message describe_ending(void *user, const sg_result *result)
{
    (void)user;
    return sg_ending_message(result);
}

static void cancel(void *user, sg_runner *runner)
{
    (void)user;
    sg_runner_cancel(runner);
}

static void resume(void *user, sg_runner *runner)
{
    (void)user;
    sg_runner_resume(runner);
}

static bool interrupted(void *user)
{
    (void)user;
    return sg_work_is_stopped();
}

static void outlast_interruption(void *user, sg_runner *runner)
{
    (void)user;
    sg_runner_outlast_interruption(runner);
}

static int64_t now_ms(void *user)
{
    (void)user;
    return sg_now_ms();
}

static int64_t cpu_us(void *user)
{
    (void)user;
    struct timespec used = {0};
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used); /* fails only where there is none */
    return (int64_t)used.tv_sec * 1000000 + used.tv_nsec / 1000;
}

static size_t worker_limit(void *user, int64_t memory_kb)
{
    (void)user;
    int64_t machine_kb = (int64_t)sysconf(_SC_PHYS_PAGES) * (sysconf(_SC_PAGESIZE) / 1024);
    return machine_kb > 0 ? (size_t)SG_MAX(machine_kb / memory_kb, 1) : SIZE_MAX;
}

static void work_together(void *user, void (*work)(void *worker), void *workers, size_t count,
                          size_t worker_size)
{
    (void)user;
    sg_work_together(work, workers, count, worker_size);
}

static void lock(void *user)
{
    pthread_mutex_lock(&((posix_host *)user)->lock);
}

static void unlock(void *user)
{
    pthread_mutex_unlock(&((posix_host *)user)->lock);
}

bool sg_open_posix_host(sg_host *host, const sg_language_descriptor *const *languages,
                        sg_error *error)
{
    (void)languages;
    posix_host *own = malloc(sizeof *own);
    if (!own)
        return sg_fail_memory(error);
    *own = (posix_host){sg_workspace_open(error), PTHREAD_MUTEX_INITIALIZER};
    if (!own->workspace) {
        free(own);
        return false;
    }
    *host = (sg_host){
        .user = own,
        .build = build,
        .build_variant = build_variant,
        .supply_files = supply_files,
        .describe = describe,
        .free_program = free_program,
        .open_runner = open_runner,
        .close_runner = close_runner,
        .run = run,
        .find_crash = find_crash,
        .describe_ending = describe_ending,
        .cancel = cancel,
        .resume = resume,
        .interrupted = interrupted,
        .outlast_interruption = outlast_interruption,
        .now_ms = now_ms,
        .cpu_us = cpu_us,
        .worker_limit = worker_limit,
        .work_together = work_together,
        .lock = lock,
        .unlock = unlock,
    };
    return true;
}

void sg_close_posix_host(sg_host *host)
{
    posix_host *own = host->user;
    sg_workspace_close(own->workspace);
    (void)pthread_mutex_destroy(&own->lock);
    free(own);
}
