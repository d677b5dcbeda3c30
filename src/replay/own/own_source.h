/* A learner's source, line by line, as text that any view may show. */
#ifndef SG_REPLAY_OWN_OWN_SOURCE_H
#define SG_REPLAY_OWN_OWN_SOURCE_H

#include "base/buffer.h"

typedef struct {
    const char *next, *end;
    int number; /* of the line that was read last, from 1 */
    const char *text;
    size_t size; /* without the line's end */
} sg_source_lines;

sg_source_lines sg_lines_of_source(const sg_buffer *source);
/* False past the last line. */
bool sg_next_source_line(sg_source_lines *lines);
/* The line that was read last, cut if it is very long. Tabs become spaces, and other control
 * characters and stray bytes are spelled out. */
void sg_append_source_line(sg_buffer *out, const sg_source_lines *lines);

#endif
