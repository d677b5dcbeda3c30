/* Reads an input as its schema says, and checks every constraint and guarantee. */
#ifndef SG_INPUT_SCHEMA_READ_H
#define SG_INPUT_SCHEMA_READ_H

#include "input/reader.h"
#include "input/schema.h"

enum { SG_MAX_DISTINCT = 16384 }; /* the values of a `distinct` one are below this */

void sg_format_read(const sg_format *format, sg_reader *reader, void *input);

/* For a solver that streams: reads one line of a part, and gives its values as they would be
 * stored. The part has one item a line, and no formula or check among its values. */
void sg_read_item(sg_reader *reader, const sg_input_part *part, int *stored);

#endif
