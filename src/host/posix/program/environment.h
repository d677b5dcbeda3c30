/* The environments of programs and compilers. `scratch` is where temporary files go. */
#ifndef SG_HOST_POSIX_PROGRAM_ENVIRONMENT_H
#define SG_HOST_POSIX_PROGRAM_ENVIRONMENT_H

#include "host/posix/program/program.h"

/* A program's is short and fixed. */
void sg_add_environment(sg_strings *environment, const sg_program *program, const char *scratch);
/* A compiler keeps most of the user's, since package and version managers find it by that. */
void sg_add_tool_environment(sg_strings *environment, const sg_program *program);
/* Asks runtimes to hold no output back. */
void sg_add_unbuffering(sg_strings *environment, const sg_program *program);

#endif
