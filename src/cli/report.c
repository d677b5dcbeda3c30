/* What several forms of the report need. */
#include "cli/report.h"

#include "cli/screen.h"
#include "text/compare.h"

#include <inttypes.h>

enum { MAX_VALUE_WIDTH = 50 };

void cli_report_free(cli_report *report)
{
    sg_judgement_free(&report->judgement);
    sg_program_free(report->program);
}

static void quote_line(char value[CLI_VALUE_SIZE], sg_output_line line)
{
    sg_buffer text = sg_buffer_over(value, CLI_VALUE_SIZE);
    if (line.text)
        cli_append_clipped(&text, line.text, line.size, MAX_VALUE_WIDTH);
}

/* Against no output at all, an output differs in its first line. */
static bool is_one_line(const sg_buffer *output)
{
    sg_output_line first = sg_first_difference(output, &(sg_buffer){0}).expected;
    if (!first.text)
        return true;
    size_t used = (size_t)(first.text - output->data) + first.size;
    sg_buffer rest = {.data = output->data + used, .size = output->size - used};
    return sg_compare_output(&rest, &(sg_buffer){0}) == SG_SAME_OUTPUT;
}

cli_mismatch cli_find_mismatch(const sg_trial *trial)
{
    const sg_buffer *output = &trial->result.output;
    sg_difference difference = sg_first_difference(&trial->expected, output);
    cli_mismatch mismatch = {.line = difference.actual.number};
    if (is_one_line(&trial->expected) && is_one_line(output)) {
        mismatch.line = 0;
        difference.expected = sg_first_difference(&trial->expected, &(sg_buffer){0}).expected;
        difference.actual = sg_first_difference(output, &(sg_buffer){0}).expected;
    }
    quote_line(mismatch.expected, difference.expected);
    quote_line(mismatch.actual, difference.actual);
    return mismatch;
}

void cli_suspected_rules(const cli_report *report, sg_rules *rules)
{
    const sg_diagnosis *diagnosis = &report->findings.diagnosis;
    sg_right_rules(rules, report->target.problem);
    for (size_t i = 0; diagnosis->explanation_count > 0 && i < diagnosis->explanations->count; i++)
        (void)sg_add_mistake(rules, diagnosis->explanations->mistakes[i]);
}

void cli_append_named_mistakes(sg_buffer *out, const cli_report *report)
{
    const sg_diagnosis *diagnosis = &report->findings.diagnosis;
    for (size_t i = 0; i < diagnosis->explanation_count; i++) {
        const sg_explanation *explanation = &diagnosis->explanations[i];
        if (i > 0)
            sg_append_text(out, sg_text(cli_messages(report->call), "report.or"));
        for (size_t j = 0; j < explanation->count; j++)
            sg_append_printf(out, "%s%s", j > 0 ? "+" : "", explanation->mistakes[j]->id);
    }
}

const char *cli_verdict_title(const cli_report *report)
{
    static const char *const keys[] = {
        [SG_AC] = "verdict.accepted",      [SG_WA] = "verdict.wrong-answer",
        [SG_TLE] = "verdict.time-limit",   [SG_MLE] = "verdict.memory-limit",
        [SG_OLE] = "verdict.output-limit", [SG_RE] = "verdict.runtime-error",
        [SG_CE] = "verdict.compile-error",
    };
    const char *key = keys[cli_verdict(report)];
    if (cli_verdict(report) == SG_AC && report->judgement.origin == SG_FROM_HUNT)
        key = "verdict.nothing-found";
    else if (cli_verdict(report) == SG_AC && cli_has(report->call, OPT_INPUT))
        key = "verdict.input-passed";
    return sg_text(cli_messages(report->call), key);
}

void cli_append_megabytes(sg_buffer *out, int64_t kilobytes)
{
    int64_t tenths = (kilobytes * 10 + 1023) / 1024;
    sg_append_printf(out, "%" PRId64 ".%" PRId64 " MB", tenths / 10, tenths % 10);
}
