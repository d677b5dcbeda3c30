#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/call.h"

/* Prints a command's help page, or the overview for NULL. Returns the exit code. */
int cli_print_help(const cli_call *call, const cli_command *command);

#endif
