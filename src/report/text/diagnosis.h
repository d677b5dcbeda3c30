/* The part of a report that says why a program fails. */
#ifndef SG_REPORT_TEXT_DIAGNOSIS_H
#define SG_REPORT_TEXT_DIAGNOSIS_H

#include "report/report.h"

/* Appends plain, unwrapped lines, each with its end and the main one first: about 10 rows of 80
 * columns at most. They also tell of an unsteady program and of a search that was cut short, but
 * not of the crash. There may be none. */
void sg_append_diagnosis(sg_buffer *out, const sg_report *report);

#endif
