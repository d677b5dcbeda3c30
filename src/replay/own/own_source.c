#include "replay/own/own_source.h"

#include "text/unicode.h"

enum { TAB_WIDTH = 4, MAX_COLUMNS = 400 };

sg_source_lines sg_lines_of_source(const sg_buffer *source)
{
    const char *text = sg_buffer_text(source);
    return (sg_source_lines){.next = text, .end = text + source->size};
}

bool sg_next_source_line(sg_source_lines *lines)
{
    const char *at = lines->next;
    if (at == lines->end)
        return false;
    while (at < lines->end && *at != '\n' && *at != '\r')
        at++;
    lines->number++;
    lines->text = lines->next;
    lines->size = (size_t)(at - lines->next);
    at += at + 1 < lines->end && at[0] == '\r' && at[1] == '\n';
    lines->next = at + (at < lines->end);
    return true;
}

void sg_append_source_line(sg_buffer *out, const sg_source_lines *lines)
{
    const char *at = lines->text, *end = at + lines->size;
    for (size_t column = 0; at < end && column < MAX_COLUMNS;) {
        const char *start = at;
        size_t width = 1;
        if (sg_utf8_next(&at, end) == '\t') {
            width = TAB_WIDTH - column % TAB_WIDTH;
            sg_append_repeated(out, ' ', width);
        } else {
            sg_append_escaped(out, start, (size_t)(at - start));
        }
        column += width;
    }
    sg_append_text(out, at < end ? "…" : "");
}
