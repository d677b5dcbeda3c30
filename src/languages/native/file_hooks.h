/* A shared library that redirects the files which a program opens. It is loaded before the system's
 * libraries, so it also sees what those open for the program, as ifstream does. Each function does
 * nothing for a program that is not hooked. */
#ifndef SG_LANGUAGES_NATIVE_FILE_HOOKS_H
#define SG_LANGUAGES_NATIVE_FILE_HOOKS_H

#include "host/posix/program/program.h"

/* Compiles it into SG_BUILT, or sets the program's compile error. */
bool sg_build_file_hooks(sg_program *program, sg_error *error);
/* Appends what links a program in SG_BUILT with it. That cannot be a static one. */
void sg_add_file_hook_flags(sg_strings *arguments, const sg_program *program);
/* For sg_compile_once. */
uint64_t sg_file_hooks_key(const sg_program *program);

#endif
