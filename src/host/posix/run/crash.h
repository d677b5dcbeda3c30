/* Where and why a program crashed, from a traceback or a sanitizer's report. */
#ifndef SG_HOST_POSIX_RUN_CRASH_H
#define SG_HOST_POSIX_RUN_CRASH_H

#include "host/posix/program/program.h"

/* The host's `find_crash`. */
bool sg_find_crash(void *user, const sg_program *program, const sg_result *result, sg_crash *crash);
/* Whether the runtime says that the program ran out of memory... */
bool sg_says_out_of_memory(const sg_program *program, const sg_result *result);
/* ...or that the machine had too little for the runtime itself. */
bool sg_says_cannot_start(const sg_program *program, const sg_result *result);

/* For the languages' readers of reports. */

/* Copies from the first character that is no blank up to one of `stops`. */
void sg_copy_until(char to[SG_CRASH_TEXT_SIZE], const char *from, const char *stops);
typedef enum { SG_FIRST_MENTION, SG_LAST_MENTION } sg_mention;
/* The number after `path` and `joint` in the text; 0 if there is none, or the path is empty. */
long sg_find_line(const char *text, const char *path, const char *joint, sg_mention which);

#endif
