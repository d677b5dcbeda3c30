/* The standard streams of the runs that a tool makes. */
#ifndef SG_STREAMS_H
#define SG_STREAMS_H

#include "../memory.h"

typedef struct {
    const char *text;
    size_t size;
} sg_text;

/* Replaces `bytes`, and puts a NUL after them. */
void sg_read_all(int file, sg_bytes *bytes);
void sg_write_all(int file, const char *bytes, size_t size);

/* Gives the standard streams over to the runs. Returns what was standard output. */
int sg_take_streams(void);
/* Before each run. */
void sg_reset_streams(sg_text input);
/* What the last run printed. */
sg_text sg_run_output(void);

#endif
