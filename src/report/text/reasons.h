/* Says what is wrong with a program, in whole lines that are plain and not wrapped. */
#ifndef SG_REPORT_TEXT_REASONS_H
#define SG_REPORT_TEXT_REASONS_H

#include "report/report.h"

/* What to fix, the main thing first. */
void sg_append_reasons(sg_buffer *out, const sg_report *report);
/* Those of them that JSON has no key for. */
void sg_append_remarks(sg_buffer *out, const sg_report *report);
/* Of those, what one run shows. */
void sg_append_outcome_of_run(sg_buffer *out, const sg_report *report);

#endif
