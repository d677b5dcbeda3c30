/* Finding compilers and interpreters. */
#ifndef SG_HOST_POSIX_PROGRAM_TOOLS_H
#define SG_HOST_POSIX_PROGRAM_TOOLS_H

#include "host/posix/os/files.h"
#include "host/posix/program/language.h"

/* The absolute path of an executable: on PATH, unless the name has a slash. */
bool sg_find_tool(const char *name, char path[SG_PATH_SIZE]);
/* The compiler or interpreter of a language. The error gives the line that installs it. */
bool sg_find_toolchain(const sg_language *language, char path[SG_PATH_SIZE], sg_error *error);
/* Such as "sudo apt-get install g++". */
const char *sg_install_line(const sg_language *language);
/* Says that the tools failed on a tiny program, with what they printed. Returns false. */
bool sg_fail_toolchain(sg_error *error, const sg_language *language, const char *printed);

#endif
