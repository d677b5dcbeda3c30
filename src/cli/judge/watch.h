/* `judge --watch`: judges a source again at each save. */
#ifndef CLI_JUDGE_WATCH_H
#define CLI_JUDGE_WATCH_H

#include "cli/judge/judge_call.h"

/* Until sangeo is interrupted. A save cancels the work on the former version. Returns the exit code
 * of the last round. */
int cli_watch(cli_judge_call *judging, const cli_target *target);

#endif
