/* One line on standard error that says what long work is doing. Only a terminal gets it. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "cli/call.h"
#include "judge/subject.h"

#include <pthread.h>

typedef struct {
    const cli_call *call;
    bool on_terminal;
    sg_message prefix; /* may be set between runs: which of many files this is */

    pthread_mutex_t lock;  /* over the rest */
    const char *shown_key; /* NULL while the line is clear */
    int64_t shown_ms;
} cli_progress;

cli_progress cli_new_progress(const cli_call *call);
/* What to give to the work. `line` must outlast it. */
sg_progress cli_progress_of(cli_progress *line);
/* Call this before printing anything else. */
void cli_clear_progress(cli_progress *line);

#endif
