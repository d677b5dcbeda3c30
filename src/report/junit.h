/* Reports as JUnit XML, for CI: a test case for each program. */
#ifndef SG_REPORT_JUNIT_H
#define SG_REPORT_JUNIT_H

#include "report/report.h"

/* All zeros has no cases. Free `cases` at the end. */
typedef struct {
    sg_buffer cases;
    size_t count, failures, errors;
    int64_t time_ms; /* the sum of each program's longest run */
} sg_junit;

void sg_junit_add(sg_junit *junit, const sg_report *report);
/* A program that sangeo could not judge. */
void sg_junit_add_error(sg_junit *junit, const sg_report *report, const sg_error *error);
/* The whole document. */
void sg_append_junit(sg_buffer *out, const sg_junit *junit);

#endif
