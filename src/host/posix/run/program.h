/* A learner's program, made ready to run. It never changes, so threads may share it. */
#ifndef SG_HOST_POSIX_RUN_PROGRAM_H
#define SG_HOST_POSIX_RUN_PROGRAM_H

#include "host/posix/run/language.h"
#include "host/posix/run/workspace.h"

/* The four functions that make a program block while it compiles, and may be called from several
 * threads. They return NULL when sangeo could not do its job, which is never a verdict: a source
 * that cannot be read or has no known language, or a command that does not exist, is
 * SANGEO_BAD_ARGUMENT; a missing compiler or a full disk is SANGEO_IO_ERROR, worded with the
 * remedy. They also return NULL when interrupted, so ask sg_interrupted before reporting. */

/* From a copy of the file as it is now. SG_NO_LANGUAGE goes by the extension. `path` is also how
 * messages will name the file. The result may have a compile error. */
sg_program *sg_program_from_source(sg_workspace *workspace, const char *path, sg_language language,
                                   sg_error *error);
/* From a command line that ends with NULL, and is copied. Its relative paths keep their meaning.
 * `language` only chooses the allowance; SG_NO_LANGUAGE goes by sg_language_of_command. */
sg_program *sg_program_from_command(sg_workspace *workspace, char *const *command,
                                    sg_language language, sg_error *error);
/* The same C or C++ source under ASan and UBSan. Run it with the original's allowance, which the
 * runner widens, and give the result to sg_find_crash. NULL for any other program, or where the
 * sanitizers do not work: callers do without. */
sg_program *sg_program_sanitized(const sg_program *program, sg_error *error);
/* The same Python source under PyPy if it was under CPython, and the reverse. NULL for any other
 * program, or if that one is not installed or does not accept the source. */
sg_program *sg_program_under_other_python(const sg_program *program, sg_error *error);

/* After its runners. Accepts NULL. */
void sg_program_free(sg_program *program);

/* SG_NO_LANGUAGE only for a command. */
sg_language sg_program_language(const sg_program *program);

/* NULL if the program can run. Otherwise the verdict is CE, and this is the compiler's text, at
 * most 32 KiB, with the learner's own path and lines. It is raw: escape it before showing it. */
const char *sg_compile_error(const sg_program *program);

/* Habits that work here and that an exam's judge may refuse, such as reading input.txt. The
 * messages borrow from the program. */
size_t sg_program_note_count(const sg_program *program);
sg_message sg_program_note(const sg_program *program, size_t index);

#endif
