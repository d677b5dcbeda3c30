/* Compilers and runtimes name the copy that they were given. Learners know only their own file. */
#ifndef SG_HOST_POSIX_PROGRAM_PATHS_H
#define SG_HOST_POSIX_PROGRAM_PATHS_H

#include "host/posix/program/program.h"

/* Makes text about the copy speak of the learner's own file. */
void sg_restore_paths(const sg_program *program, sg_buffer *text);

#endif
