/* The host for a program that the library's caller runs. It has one worker, builds nothing, and
 * its clock moves only by the times that the runs report. */
#ifndef SG_HOST_CALLBACK_HOST_H
#define SG_HOST_CALLBACK_HOST_H

#include "host/host.h"

/* Set `program`, and leave the rest zero. */
typedef struct {
    sangeo_program program;
    int64_t elapsed_ms;
    bool has_failed; /* a run could not be made */
} sg_callback_state;

/* `state` must outlast the host. */
sg_host sg_callback_host(sg_callback_state *state);

#endif
