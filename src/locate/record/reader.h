/* Reads the records of a tool's reply, which may hold any bytes. Lines outside 1..`last_line` are
 * skipped. Each function takes one record off `reply`, and is false if there was none or memory
 * ran out. Free the result either way. */
#ifndef SG_LOCATE_RECORD_READER_H
#define SG_LOCATE_RECORD_READER_H

#include "locate/record/record.h"

bool sg_read_record(sg_event_text *reply, int last_line, sg_record *record);

/* format.h says what these count. */
typedef struct {
    int64_t runs, late, extra;
} sg_line_count;

typedef struct {
    sg_record_ending ending;
    sg_line_count *lines; /* by line; free() it */
    int64_t steps;        /* of all lines */
} sg_counts;

bool sg_read_counts(sg_event_text *reply, int last_line, sg_counts *counts);

#endif
