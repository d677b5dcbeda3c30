/* One call of `judge` or `hunt`, in which any number of programs are examined. */
#ifndef CLI_JUDGE_HEARING_H
#define CLI_JUDGE_HEARING_H

#include "cli/progress.h"
#include "cli/report_junit.h"

/* Looks for a failing case, and fills the report's judgement. See cli_search. */
typedef struct {
    bool (*run)(const void *user, const sg_subject *subject, cli_report *report, sg_error *error);
    const void *user;
} cli_searcher;

typedef struct {
    const cli_call *call;
    cli_searcher searcher;
    sg_workspace *workspace;
    cli_progress progress;
    cli_junit junit;
    bool output_failed;
} cli_hearing;

bool cli_open_hearing(cli_hearing *hearing, const cli_call *call, cli_searcher searcher,
                      sg_error *error);
/* Writes the JUnit report, if one was asked for. Returns the exit code, unless sangeo was
 * interrupted: then it ends by that signal. */
int cli_close_hearing(cli_hearing *hearing, int exit_code);

/* Prepares the report's target, searches, and explains and saves a failure. False if there is no
 * verdict: after an interruption, or else with an error. Free the report either way. */
bool cli_examine(cli_hearing *hearing, cli_report *report, sg_error *error);
/* Examines one program and prints its report. Returns the exit code. */
int cli_examine_and_tell(cli_hearing *hearing, const cli_target *target);

/* Saves the counterexample, and the page of a wrong answer. What fails only costs a note. */
void cli_keep_failure(cli_report *report);

#endif
