#include "cli/console.h"

#include "host/posix/os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* On the stack, so that lack of memory can be reported too. */
enum { LINE_SIZE = 2 * SG_PATH_SIZE };

bool cli_uses_color(const cli_call *call, int fd)
{
    const char *choice = call->values[OPT_COLOR].text;
    if (choice && strcmp(choice, "auto") != 0)
        return strcmp(choice, "always") == 0;
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(no_color && *no_color) && terminal && strcmp(terminal, "dumb") != 0 && isatty(fd);
}

static bool write_output(void *user, const char *bytes, size_t size)
{
    (void)user;
    return sg_write_all(STDOUT_FILENO, bytes, size);
}

sangeo_sink cli_output(void)
{
    return (sangeo_sink){write_output, NULL};
}

int cli_output_failed(const cli_call *call)
{
    if (errno != EPIPE)
        cli_note(call, SG_MSG("cli.cannot-write", sg_errno_arg(errno)));
    return CLI_FAILED;
}

int cli_finish(const cli_call *call, sg_buffer *result, int exit_code)
{
    if (result->failed)
        exit_code = cli_fail_memory(call);
    else if (!write_output(NULL, result->data, result->size))
        exit_code = cli_output_failed(call);
    sg_buffer_free(result);
    return exit_code;
}

void cli_note(const cli_call *call, sg_message message)
{
    char array[LINE_SIZE];
    sg_buffer line = sg_buffer_over(array, sizeof array - 1);
    sg_append_message(&line, cli_messages(call), message);
    array[line.size] = '\n';
    (void)sg_write_all(STDERR_FILENO, array, line.size + 1); /* there is nowhere left to report */
}

static int exit_code_of(sangeo_status status)
{
    if (status == SANGEO_NO_MEMORY || status == SANGEO_IO_ERROR)
        return CLI_FAILED;
    return status == SANGEO_BAD_ARGUMENT ? CLI_BAD_CALL : CLI_REJECTED;
}

int cli_fail(const cli_call *call, const sg_error *error)
{
    cli_note(call, SG_MSG("cli.error", SG_RAW(error->text[call->locale])));
    return exit_code_of(error->status);
}

int cli_fail_memory(const cli_call *call)
{
    sg_error error;
    sg_fail_memory(&error);
    return cli_fail(call, &error);
}

int cli_fail_in(const cli_call *call, const char *file, const sg_error *error)
{
    if (error->place.line == 0)
        return cli_fail(call, error);
    cli_note(call, SG_MSG("cli.error-at", file, error->place.line, error->place.column,
                          SG_RAW(error->text[call->locale])));
    return exit_code_of(error->status);
}
