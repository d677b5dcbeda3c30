/* The FILE operand of a command. NULL and "-" are standard input. */
#ifndef CLI_INPUT_FILE_H
#define CLI_INPUT_FILE_H

#include "cli/call.h"

/* A library call that reads an input. */
typedef sangeo_status cli_reading(const cli_call *call, sangeo_context *context,
                                  sangeo_source source, void *user);

/* Opens the file, makes the call, and prints its notes and its error. Returns the exit code. */
int cli_with_input(const cli_call *call, const sangeo_problem *problem, const char *path,
                   cli_reading *reading, void *user);
/* What messages call the file. */
const char *cli_input_name(const char *path);

/* Reads and validates a whole input into room from sg_new_input, and prints any notes or error.
 * Returns the exit code: CLI_DONE if the input is there. */
int cli_load_input(const cli_call *call, const sangeo_problem *problem, const char *path,
                   void *input);

#endif
