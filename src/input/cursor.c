#include "input/cursor.h"

sg_place sg_reader_place(sg_reader *reader)
{
    return sg_window_place(&reader->window, reader->last);
}

static void fail(sg_reader *reader, sangeo_status status, sg_message message)
{
    reader->failed = reader->careful = true;
    sg_fail_in(reader->error, status, reader->scope, message);
}

void sg_reject_at(sg_reader *reader, sg_place place, sg_message message)
{
    if (reader->failed)
        return;
    fail(reader, SANGEO_INVALID_INPUT, message);
    reader->error->place = place;
}

void sg_reject(sg_reader *reader, sg_message message)
{
    sg_reject_at(reader, sg_reader_place(reader), message);
}

sg_arg sg_found(const sg_reader *reader, char room[SG_FOUND_SIZE])
{
    return sg_describe_found(reader->last, reader->window.end, room);
}

bool sg_check_source(sg_reader *reader)
{
    if (reader->window.state == SG_WINDOW_BROKEN && !reader->failed)
        fail(reader, SANGEO_IO_ERROR, SG_MSG("core.cannot-read"));
    if (reader->window.state == SG_WINDOW_TOO_LONG)
        sg_reject(reader, SG_MSG("reader.too-long", SG_MAX_INPUT_MIB));
    return !reader->failed;
}

static const char *after_blanks(const char *at)
{
    while (*at == ' ' || sg_is_line_end(*at) || *at == '\t')
        at++;
    return at;
}

static void skip_spaces(sg_window *window)
{
    for (size_t size = 1; size; window->at += size) {
        window->at = after_blanks(window->at);
        sg_window_fill(window);
        size = sg_space_size(window->at, window->end);
    }
}

static void reject_layout(sg_reader *reader, const char *expected)
{
    char room[SG_FOUND_SIZE];
    reader->last = reader->window.at;
    sg_reject(reader, SG_MSG("reader.layout", SG_KEY(expected), sg_found(reader, room)));
}

static void cross_exact_gap(sg_reader *reader)
{
    sg_window *window = &reader->window;
    sg_window_fill(window);
    if (reader->gap && *window->at != reader->gap) {
        reject_layout(reader, reader->gap == ' ' ? "layout.space" : "layout.line-feed");
        return;
    }
    window->at += reader->gap != 0;
    if (sg_space_size(window->at, window->end))
        reject_layout(reader, "layout.no-more-space");
}

bool sg_cross_gap(sg_reader *reader)
{
    if (reader->failed)
        return false;
    if (sg_is_strict(reader))
        cross_exact_gap(reader);
    else
        skip_spaces(&reader->window);
    reader->gap = ' ';
    reader->last = reader->window.at;
    return sg_check_source(reader);
}

bool sg_next_token(sg_reader *reader, sg_input_token *token)
{
    if (!sg_cross_gap(reader))
        return false;
    *token = sg_token_at(reader->window.at, reader->window.end, SG_MAX_TOKEN_SIZE);
    /* The short cuts resume only at the start of a value. */
    reader->window.at = reader->careful ? token->end : after_blanks(token->end);
    if (token->end - token->start > SG_MAX_TOKEN_SIZE) {
        char room[SG_FOUND_SIZE];
        sg_reject(reader, SG_MSG("reader.long-token", SG_MAX_TOKEN_SIZE, sg_found(reader, room)));
    }
    return !reader->failed;
}
