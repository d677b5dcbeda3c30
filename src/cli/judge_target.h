/* Which program is to be judged, and as a solution to which problem. */
#ifndef CLI_JUDGE_TARGET_H
#define CLI_JUDGE_TARGET_H

#include "cli/call.h"
#include "host/posix/os/files.h"
#include "host/posix/run/language.h"
#include "judge/guess.h"

typedef struct {
    const sangeo_problem *problem;
    const char *source;   /* NULL for a ready command */
    char *const *command; /* NULL for a source */
    sg_language language; /* SG_NO_LANGUAGE unless --lang chose it */
} cli_target;

/* From a call of the form [PROBLEM] SOURCE or PROBLEM -- COMMAND... */
bool cli_find_target(const cli_call *call, cli_target *target, sg_error *error);

/* By the path as it was given, or else by the folders above it. */
sg_guess cli_guess_problem(const char *source);
/* False, with an error that asks for the problem, unless the guess is of exactly one. */
bool cli_check_guess(sg_guess guess, const char *source, sg_error *error);
sg_language cli_chosen_language(const cli_call *call);

/* The source, or the word of the command that best tells it from others. */
const char *cli_target_name(const cli_target *target);
/* The folder of its counterexamples. */
bool cli_target_store(const cli_call *call, const cli_target *target, char folder[SG_PATH_SIZE],
                      sg_error *error);

#endif
