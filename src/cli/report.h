/* All that was found out about one program, and the forms in which it is told. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/judge_target.h"
#include "judge/investigate.h"
#include "judge/second_opinion.h"
#include "model/rules.h"

enum { CLI_VALUE_SIZE = 256 };

/* Where an output first departs from the answer. The texts are escaped, and short. */
typedef struct {
    size_t line;                   /* of the output; 0 where neither has more than one */
    char expected[CLI_VALUE_SIZE]; /* empty where there is no more */
    char actual[CLI_VALUE_SIZE];
} cli_mismatch;

/* Set the first two, and leave the rest zero. */
typedef struct {
    const cli_call *call;
    cli_target target;

    sg_program *program;
    sg_allowance allowance;
    sg_judgement judgement;      /* its failure is the counterexample, once that is shrunk */
    cli_mismatch first_mismatch; /* of a wrong answer, before that */
    char size[CLI_VALUE_SIZE];   /* of the counterexample: "N = 3, K = 2" */
    bool debug_prints;
    sg_findings findings; /* none that the user asked not to see */
    sg_second_opinion opinion;

    char input_path[SG_PATH_SIZE]; /* each is empty unless it was saved */
    char page_path[SG_PATH_SIZE];
    int64_t opening_step;
} cli_report;

void cli_report_free(cli_report *report);

static inline sg_verdict cli_verdict(const cli_report *report)
{
    return report->judgement.failure.verdict;
}

static inline bool cli_has_counterexample(const cli_report *report)
{
    return cli_verdict(report) != SG_AC && cli_verdict(report) != SG_CE;
}

static inline bool cli_gives_spoilers(const cli_call *call)
{
    return !cli_has(call, OPT_NO_SPOILERS) && !cli_has(call, OPT_VERDICT_ONLY);
}

cli_mismatch cli_find_mismatch(const sg_trial *trial);
/* The rules with the first explanation's mistakes; the right ones if nothing was named. */
void cli_suspected_rules(const cli_report *report, sg_rules *rules);
/* The ids of the explanations: "no-chain+one-side or score-north". */
void cli_append_named_mistakes(sg_buffer *out, const cli_report *report);
/* Such as "Wrong answer". */
const char *cli_verdict_title(const cli_report *report);
/* Such as "8.9 MB". */
void cli_append_megabytes(sg_buffer *out, int64_t kilobytes);

/* The report that people read: it fits a screen of 80 by 24. */
void cli_append_report(sg_buffer *out, const cli_report *report, bool color);
/* One line. `names_source` is for a report among others. */
void cli_append_report_json(sg_buffer *out, const cli_report *report, bool names_source);

#endif
