/* What commands print: results on standard output, everything else on standard error. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "cli/call.h"

/* Whether to colour what goes to this descriptor, by --color, NO_COLOR and the terminal. */
bool cli_uses_color(const cli_call *call, int fd);

/* Standard output as a sink, unbuffered. When it fails, return cli_output_failed. */
sangeo_sink cli_output(void);
/* Reports errno, and returns the exit code. A reader that has gone away is no news. */
int cli_output_failed(const cli_call *call);
/* Writes a result and frees it. Returns `exit_code`, or CLI_FAILED if it could not. */
int cli_finish(const cli_call *call, sg_buffer *result, int exit_code);

/* One line on standard error. */
void cli_note(const cli_call *call, sg_message message);
/* Reports the error, and returns its exit code. */
int cli_fail(const cli_call *call, const sg_error *error);
int cli_fail_memory(const cli_call *call);
/* The same for an error that may have a place in an input: FILE:LINE:COLUMN: text. */
int cli_fail_in(const cli_call *call, const char *file, const sg_error *error);

#endif
