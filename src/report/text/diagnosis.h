/* The part of a report that says why a program fails. */
#ifndef SG_REPORT_TEXT_DIAGNOSIS_H
#define SG_REPORT_TEXT_DIAGNOSIS_H

#include "report/report.h"

/* Both append plain, unwrapped lines, or none. The first tells what stands before the faulty lines:
 * a named mistake, a size that decides, or that the program is unsteady. */
void sg_append_main_diagnosis(sg_buffer *out, const sg_report *report);
/* What is still of help after the faulty lines, or in place of them. */
void sg_append_lesser_diagnosis(sg_buffer *out, const sg_report *report);

#endif
