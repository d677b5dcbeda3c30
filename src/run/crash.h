/* Where and why a program crashed, from a traceback or a sanitizer's report. */
#ifndef SG_RUN_CRASH_H
#define SG_RUN_CRASH_H

#include "run/runner.h"

enum { SG_CRASH_TEXT_SIZE = 256 };

/* The texts are one raw line each, cut to fit: escape them before showing them. */
typedef struct {
    long line;                      /* the innermost of the learner's own; 0 if none is named */
    char code[SG_CRASH_TEXT_SIZE];  /* that line of the source, trimmed; or empty */
    char kind[SG_CRASH_TEXT_SIZE];  /* "IndexError": equal for crashes of the same sort */
    char cause[SG_CRASH_TEXT_SIZE]; /* "IndexError: list index out of range" */
    const char *hint;               /* the key of a sentence that says it plainly; or NULL */
} sg_crash;

/* False, with `crash` empty, if the run's standard error reports no crash. For C and C++, pass the
 * result of sg_program_sanitized's program: it reports faults that only showed as a wrong answer.
 */
bool sg_find_crash(const sg_program *program, const sg_result *result, sg_crash *crash);

/* How a run ended, for any ending from SG_STALLED to SG_EXITED_BADLY, as a phrase: "killed by
 * SIGSEGV (invalid memory access)", "exit status 1". Says nothing for the others. */
sg_message sg_ending_message(const sg_result *result);

#endif
