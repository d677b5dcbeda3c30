/* The report as JSON, whose keys later releases keep. */
#ifndef SG_REPORT_JSON_H
#define SG_REPORT_JSON_H

#include "report/report.h"

/* One line. `names_source` is for a report among others. */
void sg_append_report_json(sg_buffer *out, const sg_report *report, bool names_source);

#endif
