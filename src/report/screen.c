#include "report/screen.h"

#include "text/shell.h"
#include "text/unicode.h"

#include <string.h>

#define ELLIPSIS "..."
#define CONTINUATION " \\"

enum { TAB_STOP = 8, MAX_FOREIGN_WIDTH = 3 * SG_PAGE_WIDTH, ESCAPE_SIZE = 16 };

size_t sg_count_rows(const sg_buffer *lines)
{
    size_t rows = 0;
    size_t column = 0;
    const char *at = sg_buffer_text(lines);
    for (const char *end = at + lines->size; at < end;) {
        if (*at == '\033') {
            at += strcspn(at, "m") + 1;
            continue;
        }
        uint32_t character = sg_utf8_next(&at, end);
        size_t width = character == '\n' ? 0 : (size_t)sg_char_width(character);
        column += width;
        if (character == '\n' || column > SG_PAGE_WIDTH) {
            rows++;
            column = width;
        }
    }
    return rows;
}

/* Appends the character at `*at`, escaped, and returns its width. */
static size_t append_next(sg_buffer *out, const char **at, const char *end)
{
    const char *start = *at;
    (void)sg_utf8_next(at, end);
    char array[ESCAPE_SIZE];
    sg_buffer shown = sg_buffer_over(array, sizeof array);
    sg_append_escaped(&shown, start, (size_t)(*at - start));
    sg_append(out, shown.data, shown.size);
    return sg_text_width(shown.data, shown.size);
}

static size_t append_tab(sg_buffer *out, const char **at, size_t column)
{
    size_t spaces = TAB_STOP - column % TAB_STOP;
    sg_append_repeated(out, ' ', spaces);
    ++*at;
    return spaces;
}

static void append_within(sg_buffer *out, const char *at, const char *end, size_t width,
                          bool expands_tabs)
{
    size_t cut = out->size;
    size_t column = 0;
    /* Some characters take no room, so the bytes are bounded too. */
    const char *last = at + SG_MIN((size_t)(end - at), width * ESCAPE_SIZE);
    while (at < last && column <= width) {
        column +=
            expands_tabs && *at == '\t' ? append_tab(out, &at, column) : append_next(out, &at, end);
        if (column + strlen(ELLIPSIS) <= width)
            cut = out->size;
    }
    if (at == end && column <= width)
        return;
    sg_buffer_truncate(out, cut);
    sg_append_text(out, ELLIPSIS);
}

void sg_append_clipped(sg_buffer *out, const char *text, size_t size, size_t width)
{
    append_within(out, text, text + size, width, false);
}

void sg_append_foreign_line(sg_buffer *out, const char *line, size_t size)
{
    size -= size > 0 && line[size - 1] == '\r';
    append_within(out, line, line + size, MAX_FOREIGN_WIDTH, true);
    sg_append_char(out, '\n');
}

/* An option stays on one row with its value. Returns the words after them. */
static const char *const *append_phrase(sg_buffer *out, const char *const *words)
{
    bool option = strncmp(words[0], "--", 2) == 0 && words[1] && words[1][0] != '-';
    sg_append_shell_word(out, words[0]);
    if (!option)
        return words + 1;
    sg_append_char(out, ' ');
    sg_append_shell_word(out, words[1]);
    return words + 2;
}

void sg_append_command(sg_buffer *out, size_t column, const char *const *words)
{
    size_t indent = column;
    sg_buffer phrase = {0};
    for (bool first = true; *words; first = false) {
        sg_buffer_truncate(&phrase, 0);
        words = append_phrase(&phrase, words);
        size_t width = sg_text_width(sg_buffer_text(&phrase), phrase.size);
        size_t room = SG_PAGE_WIDTH - (*words ? strlen(CONTINUATION) : 0);
        if (!first && column + 1 + width > room) {
            column = indent + width > room ? 0 : indent;
            sg_append_text(out, CONTINUATION "\n");
            sg_append_repeated(out, ' ', column);
        } else if (!first) {
            sg_append_char(out, ' ');
            column++;
        }
        sg_append(out, phrase.data, phrase.size);
        column += width;
    }
    sg_append_char(out, '\n');
    out->failed |= phrase.failed;
    sg_buffer_free(&phrase);
}
