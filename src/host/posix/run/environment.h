/* The environments of programs and compilers, and the tools on PATH. */
#ifndef SG_HOST_POSIX_RUN_ENVIRONMENT_H
#define SG_HOST_POSIX_RUN_ENVIRONMENT_H

#include "host/posix/os/files.h"
#include "host/posix/run/language.h"
#include "text/strings.h"

/* A program's is short and fixed. `scratch` is where temporary files go. */
void sg_add_environment(sg_strings *environment, const char *scratch);
/* A compiler keeps most of the user's, since package and version managers find it by that. */
void sg_add_tool_environment(sg_strings *environment, const char *scratch);

/* The absolute path of an executable: on PATH, unless the name has a slash. */
bool sg_find_tool(const char *name, char path[SG_PATH_SIZE]);
/* The compiler or interpreter of a language. The error gives the line that installs it. */
bool sg_find_toolchain(sg_language language, char path[SG_PATH_SIZE], sg_error *error);
/* Such as "sudo apt-get install g++". */
const char *sg_install_line(sg_language language);

#endif
