/* The report that people read: it fits a screen of 80 by 24. */
#ifndef SG_REPORT_TEXT_TEXT_H
#define SG_REPORT_TEXT_TEXT_H

#include "report/report.h"

void sg_append_report(sg_buffer *out, const sg_report *report, bool color);

/* Its first line, which needs only the verdict, and the rest. */
void sg_append_headline(sg_buffer *out, const sg_report *report, bool color);
void sg_append_report_body(sg_buffer *out, const sg_report *report, bool color);
/* Only the failing input and the outputs, for while the rest is not yet known. */
void sg_append_counterexample(sg_buffer *out, const sg_report *report, bool color);

/* What follows a program's own output in a single run: the whole answer, and the verdict. */
void sg_append_run_outcome(sg_buffer *out, const sg_report *report, bool color);

#endif
