#ifndef CLI_VALUE_H
#define CLI_VALUE_H

#include "cli/call.h"

/* Checks an option's text against its kind and range. `text` is NULL for a flag. */
bool cli_parse_value(const cli_option *option, const char *text, cli_value *value, sg_error *error);

#endif
