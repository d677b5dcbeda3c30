#include "cli/judge/echo.h"

#include "host/posix/os/files.h"
#include "text/unicode.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static void append_line(sg_buffer *out, const cli_echo *echo, sg_stream stream)
{
    const sg_buffer *line = &echo->unfinished[stream];
    const char *at = sg_buffer_text(line);
    const char *end = at + line->size - (line->size > 0 && at[line->size - 1] == '\r');
    if (stream == SG_STANDARD_ERROR)
        sg_append_text(out, echo->color ? "\033[33m[stderr]\033[0m " : "[stderr] ");
    for (const char *tab; (tab = memchr(at, '\t', (size_t)(end - at))); at = tab + 1) {
        sg_append_escaped(out, at, (size_t)(tab - at));
        sg_append_char(out, '\t');
    }
    sg_append_escaped(out, at, (size_t)(end - at));
    sg_append_char(out, '\n');
    out->failed |= line->failed;
}

/* Frees the text. */
static void print(cli_echo *echo, sg_buffer *text)
{
    errno = ENOMEM;
    if (!echo->failure && (text->failed || !sg_write_all(STDOUT_FILENO, text->data, text->size)))
        echo->failure = errno;
    sg_buffer_free(text);
}

bool cli_echo_bytes(void *user, sg_stream stream, const char *bytes, size_t size)
{
    cli_echo *echo = user;
    sg_buffer *line = &echo->unfinished[stream];
    sg_buffer text = {0};
    const char *end = bytes + size;
    echo->output_size += stream == SG_STANDARD_OUTPUT ? size : 0;
    for (const char *feed; (feed = memchr(bytes, '\n', (size_t)(end - bytes))); bytes = feed + 1) {
        sg_append(line, bytes, (size_t)(feed - bytes));
        append_line(&text, echo, stream);
        sg_buffer_clear(line);
    }
    sg_append(line, bytes, (size_t)(end - bytes));
    print(echo, &text);
    return !echo->failure;
}

void cli_finish_echo(cli_echo *echo)
{
    sg_buffer text = {0};
    for (sg_stream stream = SG_STANDARD_OUTPUT; stream <= SG_STANDARD_ERROR; stream++) {
        if (echo->unfinished[stream].size > 0)
            append_line(&text, echo, stream);
        sg_buffer_free(&echo->unfinished[stream]);
    }
    print(echo, &text);
}
