/* The reports of many programs, a row each. */
#ifndef CLI_REPORT_TABLE_H
#define CLI_REPORT_TABLE_H

#include "cli/report.h"

/* All zeros has no rows. Free `rows` at the end. */
typedef struct {
    sg_buffer rows;
    size_t accepted, rejected, unjudged;
} cli_results;

void cli_add_result(cli_results *results, const cli_report *report);
/* A program that sangeo could not judge. */
void cli_add_unjudged(cli_results *results, const cli_report *report);

void cli_append_results(sg_buffer *out, const cli_results *results, const cli_call *call,
                        sg_message summary);

#endif
