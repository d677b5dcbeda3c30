/* Reports as JUnit XML, for CI: a test case for each program. */
#ifndef CLI_REPORT_JUNIT_H
#define CLI_REPORT_JUNIT_H

#include "cli/report.h"

/* All zeros has no cases. Free `cases` at the end. */
typedef struct {
    sg_buffer cases;
    size_t count, failures, errors;
} cli_junit;

void cli_junit_add(cli_junit *junit, const cli_report *report);
/* A program that sangeo could not judge. */
void cli_junit_add_error(cli_junit *junit, const cli_report *report, const sg_error *error);
bool cli_junit_write(const cli_junit *junit, const char *path, sg_error *error);

#endif
