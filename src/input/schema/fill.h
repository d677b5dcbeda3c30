/* Inputs that a schema gives by itself. Each is valid, with the help of the format's `repair`. */
#ifndef SG_INPUT_SCHEMA_FILL_H
#define SG_INPUT_SCHEMA_FILL_H

#include "input/random.h"
#include "input/schema.h"

/* The default generator: every value has even chances. */
void sg_fill_randomly(const sg_format *format, void *input, sg_choices *choices, sg_size size);

typedef enum { SG_LEAST, SG_MOST } sg_limit;

/* Every axis is at one limit, and every other value at one. */
void sg_fill_at_limits(const sg_format *format, void *input, sg_limit axes, sg_limit values);

#endif
