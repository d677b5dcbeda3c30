/* What both tools do: read a request (locate/tool.h), and run the learner's program many times.
 *
 * A tool is linked with that program, and starts before any of its initialisers. Each run is a
 * child process that returns from there, and so starts afresh at the cost of a fork.
 *
 * Learners name their own functions and variables `read`, `write`, `open` and `time`, which then
 * replace the system's. So the runtime calls only functions with less tempting names. */
#ifndef SG_HARNESS_H
#define SG_HARNESS_H

#include "streams.h"

#define SG_BEFORE_THE_PROGRAM __attribute__((constructor(101)))

typedef struct {
    const char *name;
    sg_text value; /* also ends with a NUL */
} sg_request_field;

/* Reads the request, and takes over the standard streams. */
void sg_open_harness(void);
/* False after the last one. */
bool sg_next_field(sg_request_field *field);
bool sg_field_is(sg_request_field field, const char *name);
int64_t sg_field_number(sg_request_field field);

/* Zeros that every run shares with the tool, so that what it writes there outlasts a crash. */
void *sg_shared_memory(size_t size);

typedef enum { SG_ENDED_WELL, SG_CRASHED, SG_STOPPED, SG_PRINTED_TOO_MUCH } sg_run_ending;

/* True in the new process, which must return to the program. False in the tool, once it ended. */
bool sg_fork_run(sg_text input, size_t output_bytes, sg_run_ending *ending);
/* In a run: calls `alarm` whenever it has used so much more processor time. */
void sg_set_cpu_alarm(int64_t microseconds, void (*alarm)(int));
/* In a run: ends it as SG_STOPPED. May be an alarm. */
_Noreturn void sg_stop_run(int unused);

__attribute__((format(printf, 1, 2))) void sg_reply(const char *format, ...);
void sg_reply_bytes(const char *bytes, size_t size);
void sg_flush_reply(void);
_Noreturn void sg_close_harness(void);

#endif
