/* What stands before and after the data: the opening and finishing of a reader. */
#include "input/label.h"
#include "input/reader.h"

#include <string.h>

enum { MAX_LABELS = 1000 }; /* more are read as data, so that an endless pipe of them ends soon */

/* Just past the longest line that may be a label, if this one is longer. */
static const char *line_end(const sg_window *window)
{
    const char *at = window->at;
    while (at < window->end && at - window->at <= SG_MAX_TOKEN_SIZE && !sg_is_line_end(*at))
        at++;
    return at;
}

static bool check_label_size(sg_reader *reader, size_t size)
{
    if (size > SG_MAX_TOKEN_SIZE)
        sg_reject(reader, SG_MSG("reader.long-label", SG_MAX_TOKEN_SIZE));
    return !reader->failed;
}

static void skip_labels(sg_reader *reader)
{
    sg_window *window = &reader->window;
    for (int labels = 0; labels < MAX_LABELS && !sg_is_digit(*window->at) && sg_cross_gap(reader);
         labels++) {
        size_t size = sg_input_label_size(window->at, line_end(window));
        if (size == 0 || !check_label_size(reader, size))
            return;
        if (!reader->label_line)
            reader->label_line = sg_reader_place(reader).line;
        window->at += size;
    }
}

void sg_reader_open(sg_reader *reader, sangeo_source source, sg_read_options options,
                    const char *scope, sg_error *error)
{
    memset(reader, 0, offsetof(sg_reader, window));
    reader->options = options;
    reader->careful = options.layout == SANGEO_STRICT || options.see_field;
    reader->scope = scope;
    reader->error = error;
    sg_window_open(&reader->window, source);
    reader->last = reader->window.at;
    if (!sg_is_strict(reader))
        skip_labels(reader);
    else if (reader->window.had_bom)
        sg_reject(reader,
                  SG_MSG("reader.layout", SG_KEY("layout.first-value"), SG_KEY("found.bom")));
}

/* Reads on to the end, so that the limit on size holds and a writing pipe is not cut off. */
static void skip_answer(sg_reader *reader)
{
    sg_window *window = &reader->window;
    reader->answer_line = sg_reader_place(reader).line;
    while (window->state == SG_WINDOW_OPEN) {
        window->at = window->end;
        sg_window_fill(window);
    }
    reader->last = window->at;
    (void)sg_check_source(reader);
}

static void reject_surplus(sg_reader *reader)
{
    const sg_window *window = &reader->window;
    char room[SG_FOUND_SIZE];
    int64_t value;
    bool plain;
    if (sg_token_integer(sg_token_at(window->at, window->end, SG_MAX_TOKEN_SIZE), &value, &plain))
        sg_reject(reader, SG_MSG("reader.surplus-number", sg_found(reader, room)));
    else
        sg_reject(reader, SG_MSG("reader.surplus", sg_found(reader, room)));
}

bool sg_reader_finish(sg_reader *reader)
{
    const sg_window *window = &reader->window;
    if (!sg_cross_gap(reader) || window->at == window->end)
        return !reader->failed;
    const char *end = line_end(window);
    if (sg_is_strict(reader) || !sg_is_answer_label(window->at, end))
        reject_surplus(reader);
    else if (check_label_size(reader, (size_t)(end - window->at)))
        skip_answer(reader);
    return !reader->failed;
}
