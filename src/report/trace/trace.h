/* A replay as a stream of text or JSON Lines, in bounded memory. */
#ifndef SG_REPORT_TRACE_TRACE_H
#define SG_REPORT_TRACE_TRACE_H

#include "replay/replay.h"

typedef struct {
    sg_step_range steps;
    bool json;
    bool color;
    int width;        /* of the text, in columns */
    bool width_binds; /* two runs that do not fit side by side go one below the other */
} sg_trace_options;

typedef enum { SG_TRACE_WRITTEN, SG_TRACE_FAILED, SG_TRACE_SINK_FAILED } sg_trace_result;

/* SG_TRACE_FAILED fills `error`. SG_TRACE_SINK_FAILED does not: the sink knows why. */
sg_trace_result sg_write_trace(const sg_replay *replay, const sg_trace_options *options,
                               sangeo_sink sink, sg_error *error);

#endif
