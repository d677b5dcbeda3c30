/* The end of the report. Each part is whole lines, or nothing. */
#ifndef SG_REPORT_TEXT_FOOTER_H
#define SG_REPORT_TEXT_FOOTER_H

#include "report/report.h"

/* How far the program got, in what time and memory: plain, and not wrapped. */
void sg_append_summary(sg_buffer *out, const sg_report *report);
/* Which saved counterexamples pass now: likewise. */
void sg_append_fixed(sg_buffer *out, const sg_report *report);
/* The files and commands to go on with, laid out. */
void sg_append_next_steps(sg_buffer *out, const sg_report *report);

#endif
