/* The part of a report that says where the fault is, and what was seen there. Each function appends
 * plain, unwrapped lines, or nothing. */
#ifndef SG_REPORT_TEXT_PLACES_H
#define SG_REPORT_TEXT_PLACES_H

#include "report/report.h"

/* "line 3", or "lines 3-5, 9". Returns `text`. */
const char *sg_describe_places(char text[SG_VALUE_SIZE], const sg_report *report);
const char *sg_describe_print_lines(char text[SG_VALUE_SIZE], const sg_report *report);

/* The endless loop or the hot line, with its code. */
void sg_append_cost(sg_buffer *out, const sg_report *report);
/* How the program's variables compared with the rules. */
void sg_append_state(sg_buffer *out, const sg_report *report);
/* The fix or the likely lines, with their code. */
void sg_append_places(sg_buffer *out, const sg_report *report);
/* Why there is no place. */
void sg_append_lack_of_places(sg_buffer *out, const sg_report *report);

#endif
