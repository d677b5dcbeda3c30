#include "host/posix/run/compiler.h"

#include "base/embedded.h"
#include "base/hash.h"
#include "host/posix/run/cache.h"
#include "host/posix/run/environment.h"
#include "host/posix/run/launch.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

static const sg_allowance for_tools = {
    .time_ms = 120000, .memory_kb = (int64_t)3 << 20, .output_bytes = 1 << 20};

enum { MAX_ERROR_SIZE = 32 << 10 };

bool sg_write_copy(sg_program *program, const char *name, sg_error *error)
{
    const sg_buffer *text = &program->source.text;
    return sg_join_path(program->copy, program->folder, name, error) &&
           sg_write_file(program->copy, text->data, text->size, SG_REPLACE, error);
}

bool sg_write_asset(const sg_program *program, const char *asset, const char *name, sg_error *error)
{
    char path[SG_PATH_SIZE];
    if (!sg_join_path(path, "host/posix/run/assets", asset, error))
        return false;
    const sg_asset *file = sg_find_asset(path);
    return sg_join_path(path, program->folder, name, error) &&
           sg_make_parents(path, S_IRWXU, error) &&
           sg_write_file(path, file->text, file->size, SG_REPLACE, error);
}

bool sg_run_tool(const sg_program *program, const sg_strings *command, sg_result *result,
                 sg_error *error)
{
    if (!sg_check_strings(command, error))
        return false;
    sg_launch launch = {program->workspace, program->folder, .cancel_fd = -1};
    sg_launch_open(&launch);
    sg_add_strings(&launch.command, command->items);
    sg_add_tool_environment(&launch.environment, program->folder);
    bool ran = sg_launch_run(&launch, &(sg_buffer){0}, for_tools, result, error) == SG_RAN;
    sg_launch_close(&launch);
    return ran && (result->ending != SG_CANCELLED ||
                   sg_fail(error, SANGEO_IO_ERROR, SG_MSG("run.interrupted")));
}

/* The machine's fault, whatever the source is. */
static bool check_machine(const sg_program *program, const sg_result *result, sg_error *error)
{
    static const struct {
        const char *words;
        int number;
    } troubles[] = {
        {"No space left on device", ENOSPC}, {"Disk quota exceeded", EDQUOT},
        {"File size limit exceeded", EFBIG}, {"File too large", EFBIG},
        {"Cannot allocate memory", ENOMEM},  {"Killed signal terminated", ENOMEM},
        {"Too many open files", EMFILE},     {"Resource temporarily unavailable", EAGAIN},
    };
    errno = result->signal == SIGKILL ? ENOMEM : result->signal == SIGXFSZ ? EFBIG : 0;
    for (size_t i = 0; i < SG_COUNT(troubles); i++)
        if (strstr(sg_buffer_text(&result->errors), troubles[i].words) &&
            !strstr(sg_buffer_text(&program->source.shown), troubles[i].words))
            errno = troubles[i].number;
    return errno == 0 || sg_fail_errno(error, "run.cannot-compile", program->folder);
}

/* What a JVM says of its own flags is no part of an error. */
static const char *skip_jvm_warnings(const char *text)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        if (!memmem(text, (size_t)(end - text), "VM warning:", strlen("VM warning:")))
            break;
    return text;
}

static void set_compile_error(sg_program *program, const sg_result *result, bool with_output)
{
    sg_buffer *text = &program->compile_error;
    sg_append_text(text, skip_jvm_warnings(sg_buffer_text(&result->errors)));
    if (with_output)
        sg_append_text(text, sg_buffer_text(&result->output));
    sg_restore_paths(program, text);
    sg_buffer_truncate(text, SG_MIN(text->size, (size_t)MAX_ERROR_SIZE));
    /* Compilers speak English, so this does too. */
    if (text->size == 0 || result->ending != SG_EXITED_BADLY)
        sg_append_printf(text, "%s: did not finish within its time and memory\n",
                         sg_base_name(program->tool));
}

bool sg_run_compiler(sg_program *program, const sg_strings *command, sg_buffer *printed,
                     sg_error *error)
{
    sg_result result = {0};
    sg_buffer_clear(&program->compile_error);
    bool ran = sg_run_tool(program, command, &result, error) &&
               (result.ending == SG_EXITED || check_machine(program, &result, error));
    if (ran && result.ending != SG_EXITED)
        set_compile_error(program, &result, !printed);
    if (ran && printed)
        sg_append(printed, result.output.data, result.output.size);
    sg_result_free(&result);
    return ran && sg_check_buffer(&program->compile_error, error) &&
           (!printed || sg_check_buffer(printed, error));
}

uint64_t sg_toolchain_key(const sg_program *program)
{
    struct stat status = {0};
    (void)stat(program->tool, &status);
    int64_t facts[] = {program->language, program->sanitized, status.st_size, status.st_mtime};
    uint64_t key = sg_hash(SG_HASH_START, sangeo_version(), strlen(sangeo_version()));
    return sg_hash_numbers(sg_hash(key, program->tool, strlen(program->tool)), facts,
                           SG_COUNT(facts));
}

bool sg_compile_once(sg_program *program, sg_compilation *compile, sg_error *error)
{
    const sg_buffer *text = &program->source.text;
    uint64_t key = sg_hash(sg_toolchain_key(program), text->data, text->size);
    char built[SG_PATH_SIZE];
    if (!sg_join_path(built, program->folder, SG_BUILT, error) ||
        !sg_make_folders(built, S_IRWXU, error))
        return false;
    if (sg_cache_fetch(key, built))
        return true;
    if (!compile(program, error))
        return false;
    if (program->compile_error.size == 0)
        sg_cache_store(key, built);
    return true;
}
