/* A ready command. Like any program it runs in a scratch folder, so what it names in the working
 * folder is linked there: its words keep their meaning, also inside a string for a shell. */
#ifndef SG_HOST_POSIX_PROGRAM_COMMAND_H
#define SG_HOST_POSIX_PROGRAM_COMMAND_H

#include "host/posix/program/program.h"

/* `command` ends with NULL, and is copied. `language` chooses the allowance; NULL goes by the
 * runtime that the command starts. */
sg_program *sg_build_command(sg_posix_host *host, char *const *command, const sg_language *language,
                             sg_error *error);

/* For a language's `prepare_command`: the first word after the runtime that is no option. NULL if
 * there is none, or if an option before it is one of `in_its_place`. Each of `with_values` is
 * followed by a word of its own. */
const char *sg_first_operand(char *const *command, const char *const *with_values,
                             const char *const *in_its_place);
/* Fails unless the file is there, as it is named or with `extension` added, and then links it.
 * Accepts a NULL path. */
bool sg_require_file(sg_program *program, const char *here, const char *path, const char *extension,
                     sg_error *error);

#endif
