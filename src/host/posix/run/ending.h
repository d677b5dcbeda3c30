/* How a run ended, in words. */
#ifndef SG_HOST_POSIX_RUN_ENDING_H
#define SG_HOST_POSIX_RUN_ENDING_H

#include "host/host.h"

/* The host's `describe_ending`. It says nothing of an ending that is not from SG_STALLED to
 * SG_EXITED_BADLY. */
sg_message sg_describe_ending(void *user, const sg_result *result);

#endif
