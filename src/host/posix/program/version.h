/* The version of a program's tool, and what it is too old for. */
#ifndef SG_HOST_POSIX_PROGRAM_VERSION_H
#define SG_HOST_POSIX_PROGRAM_VERSION_H

#include "host/posix/program/program.h"

enum { SG_VERSION_SIZE = 32 };

/* Such as "12.2.0"; empty if the tool does not tell. */
void sg_ask_version(const sg_program *program, char version[SG_VERSION_SIZE]);
/* Adds a note if the compile error is about something that a later version has. */
void sg_note_old_tool(sg_program *program);

#endif
