/* Where and why a program crashed, from a traceback or a sanitizer's report. */
#ifndef SG_HOST_POSIX_RUN_CRASH_H
#define SG_HOST_POSIX_RUN_CRASH_H

#include "host/posix/run/runner.h"

/* False, with `crash` empty, if the run's standard error reports no crash. For C and C++, pass the
 * result of sg_program_sanitized's program: it reports faults that only showed as a wrong answer.
 */
bool sg_find_crash(const sg_program *program, const sg_result *result, sg_crash *crash);

/* How a run ended, for any ending from SG_STALLED to SG_EXITED_BADLY, as a phrase: "killed by
 * SIGSEGV (invalid memory access)", "exit status 1". Says nothing for the others. */
sg_message sg_ending_message(const sg_result *result);

#endif
