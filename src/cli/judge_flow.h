/* What `judge` and `hunt` share: everything but the search for a failing case. */
#ifndef CLI_JUDGE_FLOW_H
#define CLI_JUDGE_FLOW_H

#include "cli/call.h"
#include "judge/judgement.h"

/* The options that the flow reads. */
#define CLI_JUDGING_OPTIONS                                                                        \
    (CLI_TAKES(OPT_LANG) | CLI_TAKES(OPT_NO_SPOILERS) | CLI_TAKES(OPT_VERDICT_ONLY) |              \
     CLI_TAKES(OPT_EXPLAIN_SECONDS) | CLI_TAKES(OPT_JOBS) | CLI_TAKES(OPT_TIME_SCALE) |            \
     CLI_TAKES(OPT_OUT) | CLI_TAKES(OPT_JSON))

/* Fills a zeroed judgement. False only if sangeo could not do its job. When interrupted it returns
 * true with what it has. */
typedef bool cli_search(const cli_call *call, const sg_subject *subject, sg_judgement *judgement,
                        sg_error *error);

/* For a call of the form [PROBLEM] SOURCE or PROBLEM -- COMMAND...: finds the problem, prepares the
 * program, searches unless it does not compile, then explains a failure, saves it, writes its page
 * and prints the report as text or JSON. Returns the exit code. */
int cli_judge_by(const cli_call *call, cli_search *search);

#endif
