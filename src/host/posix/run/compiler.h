/* What the builds of all languages share. */
#ifndef SG_HOST_POSIX_RUN_COMPILER_H
#define SG_HOST_POSIX_RUN_COMPILER_H

#include "host/posix/run/build.h"

/* Writes the source into the program's folder, as `name`. */
bool sg_write_copy(sg_program *program, const char *name, sg_error *error);
/* Likewise an embedded file of host/posix/run/assets/, as `name`, which may be in a new folder. */
bool sg_write_asset(const sg_program *program, const char *asset, const char *name,
                    sg_error *error);

/* Runs a tool in the program's folder, within generous limits. False also if it was interrupted. */
bool sg_run_tool(const sg_program *program, const sg_strings *command, sg_result *result,
                 sg_error *error);
/* Runs a tool that checks or compiles the copy, and sets or clears the compile error. `printed`
 * takes its standard output; if it is NULL, that counts as part of the error. */
bool sg_run_compiler(sg_program *program, const sg_strings *command, sg_buffer *printed,
                     sg_error *error);

typedef bool sg_compilation(sg_program *program, sg_error *error);
/* Fills SG_BUILT from the cache; or else by `compile`, and then keeps it there. */
bool sg_compile_once(sg_program *program, sg_compilation *compile, sg_error *error);
/* Changes when sangeo or the program's tool does. */
uint64_t sg_toolchain_key(const sg_program *program);

#endif
