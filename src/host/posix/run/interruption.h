/* Turns the signals that ask sangeo to end into sg_interrupted, while a workspace is open. */
#ifndef SG_HOST_POSIX_RUN_INTERRUPTION_H
#define SG_HOST_POSIX_RUN_INTERRUPTION_H

#include <stdbool.h>

/* False, with errno, on failure. */
bool sg_catch_interruptions(void);
void sg_release_interruptions(void);

#endif
