#include "report/page/quotes.h"

#include "text/json.h"
#include "text/unicode.h"

#include <string.h>

enum { MAX_INPUT_SIZE = 32 * 1024, MAX_PIECE_SIZE = 4096 };

typedef struct {
    const char *start, *end;
} span;

static span span_of(const char *text, size_t size)
{
    return (span){text, text + size};
}

static size_t size_of(span text)
{
    return (size_t)(text.end - text.start);
}

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static span head_of(span text)
{
    if (size_of(text) <= MAX_PIECE_SIZE)
        return text;
    text.end = text.start + MAX_PIECE_SIZE;
    for (int i = 1; i < SG_UTF8_MAX && is_continuation(*text.end); i++)
        text.end--;
    return text;
}

static span tail_of(span text)
{
    if (size_of(text) <= MAX_PIECE_SIZE)
        return text;
    text.start = text.end - MAX_PIECE_SIZE;
    for (int i = 1; i < SG_UTF8_MAX && is_continuation(*text.start); i++)
        text.start++;
    return text;
}

static void record_lines(sg_buffer *out, const char *key, span text)
{
    sg_buffer shown = {0};
    while (text.start < text.end) {
        const char *newline = memchr(text.start, '\n', size_of(text));
        span line = {text.start, newline ? newline : text.end};
        line.end -= newline && line.end > line.start && line.end[-1] == '\r';
        sg_append_escaped(&shown, line.start, size_of(line));
        sg_append_text(&shown, newline ? "\n" : "");
        text.start = newline ? newline + 1 : text.end;
    }
    sg_emit_text(out, key, sg_buffer_text(&shown));
    out->failed |= shown.failed;
    sg_buffer_free(&shown);
}

void sg_record_input(sg_buffer *out, const char *key, const sg_replay *replay)
{
    char array[MAX_INPUT_SIZE];
    sg_buffer text = sg_buffer_over(array, sizeof array);
    sg_format_write(replay->problem->format, replay->input, &text);
    sg_emit_open(out, key, '{');
    record_lines(out, "text", span_of(array, text.size));
    sg_emit_bool(out, "cut", text.failed);
    sg_append_char(out, '}');
}

static bool is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Empty at the end of the text. */
static span token_after(span token, const char *end)
{
    token.start = token.end;
    while (token.start < end && is_blank(*token.start))
        token.start++;
    token.end = token.start;
    while (token.end < end && !is_blank(*token.end))
        token.end++;
    return token;
}

static void record_output(sg_buffer *out, const char *key, span text, span token)
{
    span before = tail_of((span){text.start, token.start});
    span marked = head_of(token);
    span after = head_of((span){marked.end, text.end});
    int64_t line = 1;
    for (const char *at = text.start; at < token.start; at++)
        line += *at == '\n';
    sg_emit_open(out, key, '{');
    sg_emit_int(out, "line", line);
    sg_emit_bool(out, "cut_before", before.start > text.start);
    record_lines(out, "before", before);
    record_lines(out, "token", marked);
    record_lines(out, "after", after);
    sg_emit_bool(out, "cut_after", after.end < text.end);
    sg_append_char(out, '}');
}

static void record_outputs(sg_buffer *out, span expected, span actual)
{
    span a = span_of(expected.start, 0);
    span b = span_of(actual.start, 0);
    do {
        a = token_after(a, expected.end);
        b = token_after(b, actual.end);
    } while (size_of(a) > 0 && size_of(a) == size_of(b) &&
             memcmp(a.start, b.start, size_of(a)) == 0);
    record_output(out, "expected", expected, a);
    record_output(out, "actual", actual, b);
}

void sg_record_wrong_answer(sg_buffer *out, const char *key, const sg_wrong_answer *wrong)
{
    if (!wrong) {
        sg_emit_text(out, key, NULL);
        return;
    }
    const char *diagnosis = wrong->diagnosis ? wrong->diagnosis : "";
    sg_emit_open(out, key, '{');
    record_lines(out, "source", tail_of(span_of(wrong->source, strlen(wrong->source))));
    record_lines(out, "diagnosis", head_of(span_of(diagnosis, strlen(diagnosis))));
    record_outputs(out, span_of(sg_buffer_text(wrong->expected), wrong->expected->size),
                   span_of(sg_buffer_text(wrong->actual), wrong->actual->size));
    sg_append_char(out, '}');
}
