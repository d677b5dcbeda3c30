/* The report that people read: it fits a screen of 80 by 24. */
#ifndef SG_REPORT_TEXT_TEXT_H
#define SG_REPORT_TEXT_TEXT_H

#include "report/report.h"

void sg_append_report(sg_buffer *out, const sg_report *report, bool color);

#endif
