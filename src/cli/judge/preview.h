/* Prints the verdict and the counterexample while the rest of the report is being worked out.
 *
 * The report puts the cause before the counterexample. So on a terminal the counterexample is shown
 * and later erased, and elsewhere a note on standard error names its file. */
#ifndef CLI_JUDGE_PREVIEW_H
#define CLI_JUDGE_PREVIEW_H

#include "cli/call.h"
#include "judge/judgement.h"

/* All zeros prints nothing. */
typedef struct {
    const cli_call *call;
    bool has_headline; /* the report's first line is printed */
    size_t rows;       /* that are to be erased */
} cli_preview;

void cli_preview_verdict(cli_preview *preview, const sg_judgement *judgement);
void cli_preview_counterexample(cli_preview *preview, const sg_judgement *judgement);
/* Call this before printing anything else. The headline stays. */
void cli_withdraw_preview(cli_preview *preview);

#endif
