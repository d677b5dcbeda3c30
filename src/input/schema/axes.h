/* The counts and sides of an input, and cutting it down along them. */
#ifndef SG_INPUT_SCHEMA_AXES_H
#define SG_INPUT_SCHEMA_AXES_H

#include "input/schema.h"

size_t sg_axis_count(const sg_format *format);
/* In the order of the text. NULL past the last. */
const sg_axis *sg_axis_at(const sg_format *format, size_t index);

/* Of one that each of several tests has, the greatest. */
int sg_axis_length(const sg_format *format, const sg_axis *axis, const void *input);

/* Removes `count` items from index `first`, leaving at least the axis's `min`, and mends what
 * depends on them. The result may still be invalid, and is read again before it is used. */
void sg_cut_axis(const sg_format *format, const sg_axis *axis, void *input, int first, int count);

#endif
