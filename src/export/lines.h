/* Embedded text, a line at a time. */
#ifndef SG_EXPORT_LINES_H
#define SG_EXPORT_LINES_H

#include "base/buffer.h"

#include <string.h>

/* Takes the next line off `*rest`, without its end. False if there is none. */
static inline bool sg_take_line(const char **rest, const char **line, size_t *size)
{
    *line = *rest;
    *size = strcspn(*line, "\n");
    *rest += *size + ((*line)[*size] == '\n');
    return *rest != *line;
}

/* The same, into an array that keeps what fits. */
static inline bool sg_copy_line(const char **rest, char *array, size_t capacity)
{
    const char *line;
    size_t size;
    bool found = sg_take_line(rest, &line, &size);
    sg_buffer copy = sg_buffer_over(array, capacity);
    sg_append(&copy, line, size);
    return found;
}

#endif
