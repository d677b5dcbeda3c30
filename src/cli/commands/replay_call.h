/* What `trace` and `play` share: PROBLEM, FILE, --mistake, --from and --to. */
#ifndef CLI_REPLAY_CALL_H
#define CLI_REPLAY_CALL_H

#include "cli/call.h"
#include "replay/replay.h"

/* Returns the exit code. */
typedef int cli_showing(const cli_call *call, const sg_replay *replay, sg_step_range steps);

/* Reads the input and shows it, or reports why not. Returns the exit code. */
int cli_with_replay(const cli_call *call, cli_showing *show);

#endif
