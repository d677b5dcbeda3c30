/* The FILE operand of a command. NULL and "-" are standard input. */
#ifndef CLI_INPUT_FILE_H
#define CLI_INPUT_FILE_H

#include "cli/call.h"

typedef struct {
    const char *name; /* for messages */
    int fd;
    int cause; /* the errno of a failed read */
} cli_input_file;

/* A file that cannot be opened is a wrong call. */
bool cli_open_input(const cli_call *call, cli_input_file *file, const char *path, sg_error *error);
void cli_close_input(cli_input_file *file);
sangeo_source cli_input_source(cli_input_file *file);

/* Prints the notes and the error of a library call that read `file`. Returns the exit code. */
int cli_report_reading(const cli_call *call, const cli_input_file *file,
                       const sangeo_context *context, sangeo_status status);

/* Reads and validates a whole input into room from sg_new_input, and prints any notes or error.
 * Returns the exit code: CLI_DONE if the input is there. */
int cli_load_input(const cli_call *call, const sangeo_problem *problem, const char *path,
                   void *input);

#endif
