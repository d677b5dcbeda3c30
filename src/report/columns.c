#include "report/columns.h"

#include "text/unicode.h"

#include <string.h>

enum { MAX_COLUMNS = 8, GUTTER = 2 };

/* Measures the columns if `out` is NULL, and otherwise lays them out. */
static void walk(sg_buffer *out, const char *text, size_t widths[MAX_COLUMNS])
{
    for (size_t column = 0; *text;) {
        size_t size = strcspn(text, "\t\n");
        size_t width = sg_text_width(text, size);
        bool padded = text[size] == '\t';
        if (padded)
            widths[column] = SG_MAX(widths[column], width);
        if (out) {
            sg_append(out, text, size);
            sg_append_repeated(out, padded ? ' ' : '\n',
                               padded ? widths[column] - width + GUTTER : 1);
        }
        column = padded ? SG_MIN(column + 1, MAX_COLUMNS - 1) : 0;
        text += size + (text[size] != '\0');
    }
}

void sg_append_columns(sg_buffer *out, const sg_buffer *rows)
{
    size_t widths[MAX_COLUMNS] = {0};
    walk(NULL, sg_buffer_text(rows), widths);
    walk(out, sg_buffer_text(rows), widths);
    out->failed |= rows->failed;
}
