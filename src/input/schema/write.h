/* Writes an input as its schema says. */
#ifndef SG_INPUT_SCHEMA_WRITE_H
#define SG_INPUT_SCHEMA_WRITE_H

#include "input/schema.h"

enum { SG_MAX_WORD_SIZE = 15 };

/* Appends the exact layout. */
void sg_format_write(const sg_format *format, const void *input, sg_buffer *text);

#endif
