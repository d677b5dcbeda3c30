/* The cases that `judge` runs: saved counterexamples, the learner's own, and the suite. */
#ifndef CLI_JUDGE_CASES_H
#define CLI_JUDGE_CASES_H

#include "cli/judge_hearing.h"
#include "judge/plan.h"

/* Adds what --input or --tests names, and prints any notes or error. Returns the exit code. */
int cli_load_own_cases(const cli_call *call, sg_plan *own);

/* Judges on all of them. `own` may be empty, and must outlast the searcher. */
cli_searcher cli_suite_searcher(const sg_plan *own);

#endif
