/* Finds the solutions under a folder, and says what it leaves out. */
#ifndef CLI_JUDGE_SCAN_H
#define CLI_JUDGE_SCAN_H

#include "cli/call.h"
#include "text/strings.h"

/* Set the first two, and leave the rest zero. */
typedef struct {
    const cli_call *call;
    const sangeo_problem *only; /* or NULL */

    sg_strings solutions; /* in order; the caller frees them */
    size_t skipped;
} cli_scan;

/* Enters no hidden folder, no folder of installed packages, and no link to a folder, so there are
 * no loops. Fails only if `folder` itself cannot be read, or memory runs out. */
bool cli_scan_folder(cli_scan *scan, const char *folder, sg_error *error);

/* Of one of the solutions. */
const sangeo_problem *cli_problem_of(const cli_scan *scan, const char *source);

#endif
