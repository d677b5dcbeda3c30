/* What every user of jansson here needs. */
#ifndef SG_HOST_POSIX_OS_JSON_H
#define SG_HOST_POSIX_OS_JSON_H

#include "base/buffer.h"

#include <jansson.h>

/* A string of any bytes: what is not UTF-8 is replaced. NULL if memory ran out. */
json_t *sg_json_text(const char *text, size_t size);
/* Appends `value` as one line, and releases it. NULL, which jansson gives when memory runs out,
 * fails the buffer. */
void sg_append_json_line(sg_buffer *out, json_t *value);
/* Appends `item` to `array` and returns the array. If either is NULL or there is no room, releases
 * both and returns NULL, so that one check at the end is enough. */
json_t *sg_json_push(json_t *array, json_t *item);

#endif
