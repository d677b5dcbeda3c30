/* Making a program from a source or a command.
 *
 * These block, and may be called from several threads. A source that cannot be read or has no known
 * language, or a command that does not exist, is SANGEO_BAD_ARGUMENT. A missing compiler or a full
 * disk is SANGEO_IO_ERROR, worded with the remedy. */
#ifndef SG_HOST_POSIX_PROGRAM_BUILD_H
#define SG_HOST_POSIX_PROGRAM_BUILD_H

#include "host/posix/program/program.h"

/* The host's `build` and `build_variant`. */
sg_program *sg_build_program(void *user, const sg_build_request *request, sg_error *error);
sg_program *sg_build_variant(void *user, const sg_program *program, sg_variant variant);

/* The same source with its files redirected. NULL if that cannot be built. */
sg_program *sg_build_with_files(const sg_program *program, sg_supplied supplied);
/* The language's tiny program, which may have a compile error. */
sg_program *sg_build_tiny(sg_posix_host *host, const sg_language *language, sg_error *error);

#endif
