#include "cli/input_file.h"

#include "cli/console.h"
#include "host/posix/os/files.h"
#include "model/context.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

typedef struct {
    const char *name;
    int fd;
    int cause; /* the errno of a failed read */
} input_file;

static bool is_standard_input(const char *path)
{
    return !path || (path[0] == '-' && !path[1]);
}

const char *cli_input_name(const char *path)
{
    return is_standard_input(path) ? "<stdin>" : path;
}

static ptrdiff_t read_file(void *user, char *bytes, size_t capacity)
{
    input_file *file = user;
    ptrdiff_t got = sg_read_some(file->fd, bytes, capacity);
    if (got < 0)
        file->cause = errno;
    return got;
}

/* Naming a file that is missing, forbidden or a folder is a wrong call. */
static int fail_reading(const cli_call *call, const input_file *file)
{
    sg_error error;
    errno = file->cause;
    sg_fail_errno(&error, "os.cannot-read", file->name);
    if (file->fd < 0 || file->cause == EISDIR)
        error.status = SANGEO_BAD_ARGUMENT;
    return cli_fail(call, &error);
}

static int report(const cli_call *call, const input_file *file, const sangeo_context *context,
                  sangeo_status status)
{
    if (status == SANGEO_IO_ERROR)
        return file->cause ? fail_reading(call, file) : cli_output_failed(call);
    if (status != SANGEO_OK)
        return cli_fail_in(call, file->name, sg_context_error(context));
    for (size_t i = 0; i < sangeo_note_count(context); i++)
        cli_note(call, SG_MSG("cli.note-on", file->name, SG_RAW(sangeo_note(context, i))));
    return CLI_DONE;
}

static int read_open_file(const cli_call *call, const sangeo_problem *problem, input_file *file,
                          cli_reading *reading, void *user)
{
    sangeo_context *context = sangeo_open(problem, call->locale);
    if (!context)
        return cli_fail_memory(call);
    sangeo_status status = reading(call, context, (sangeo_source){read_file, file}, user);
    int exit_code = report(call, file, context, status);
    sangeo_close(context);
    return exit_code;
}

int cli_with_input(const cli_call *call, const sangeo_problem *problem, const char *path,
                   cli_reading *reading, void *user)
{
    input_file file = {cli_input_name(path), STDIN_FILENO, 0};
    if (is_standard_input(path))
        return read_open_file(call, problem, &file, reading, user);
    file.fd = open(path, O_RDONLY | O_CLOEXEC);
    if (file.fd < 0) {
        file.cause = errno;
        return fail_reading(call, &file);
    }
    int exit_code = read_open_file(call, problem, &file, reading, user);
    (void)close(file.fd);
    return exit_code;
}

static sangeo_status load(const cli_call *call, sangeo_context *context, sangeo_source source,
                          void *input)
{
    (void)call;
    return sg_context_load(context, source, input);
}

int cli_load_input(const cli_call *call, const sangeo_problem *problem, const char *path,
                   void *input)
{
    return cli_with_input(call, problem, path, load, input);
}
