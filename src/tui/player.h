/* A replay in the terminal, under the user's keys. */
#ifndef SG_TUI_PLAYER_H
#define SG_TUI_PLAYER_H

#include "replay/replay.h"

/* For the step to open at: the first difference, or else the start. */
#define SG_OPENING_STEP INT64_C(-1)

/* Takes over the terminal until the user quits. */
bool sg_play(const sg_replay *replay, int64_t step, bool color, sg_error *error);

#endif
