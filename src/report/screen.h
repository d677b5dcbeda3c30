/* Fits text to a terminal of SG_PAGE_WIDTH columns. */
#ifndef SG_REPORT_SCREEN_H
#define SG_REPORT_SCREEN_H

#include "base/buffer.h"

enum { SG_PAGE_WIDTH = 80 };

/* Between "\033[" and "m". */
#define SG_BOLD "1"
#define SG_RED "1;31"
#define SG_GREEN "1;32"

/* The rows that whole lines take, once the terminal has wrapped them. Colours take no room. */
size_t sg_count_rows(const sg_buffer *lines);

/* Any bytes, escaped, on one row: what exceeds `width` gives way to "...". */
void sg_append_clipped(sg_buffer *out, const char *text, size_t size, size_t width);
/* One line of what a compiler or a program wrote: escaped, with its tabs expanded, and ended. */
void sg_append_foreign_line(sg_buffer *out, const char *line, size_t size);

/* Continues a row, of which `column` is used, with a command for users to paste, and ends it. A
 * long one goes on after a backslash. `words` ends with NULL. */
void sg_append_command(sg_buffer *out, size_t column, const char *const *words);

#endif
