/* The cases that the user gives to `judge`. */
#ifndef CLI_JUDGE_GIVEN_CASES_H
#define CLI_JUDGE_GIVEN_CASES_H

#include "cli/call.h"
#include "judge/search/plan.h"

/* Adds what --input or --tests names, and prints any notes or error. Returns the exit code. */
int cli_load_given_cases(const cli_call *call, const sangeo_problem *problem, sg_plan *given);
/* Adds the case in one file, likewise. */
int cli_load_case(const cli_call *call, const sangeo_problem *problem, sg_plan *given,
                  sg_origin origin, const char *path);

#endif
