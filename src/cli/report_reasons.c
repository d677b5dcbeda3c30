/* Says what is wrong with a program, for each verdict. */
#include "cli/console.h"
#include "cli/report_diagnosis.h"
#include "cli/report_parts.h"
#include "cli/screen.h"
#include "text/compare.h"

#include <string.h>

#define CODE_INDENT "    "

enum { ERROR_LINES_SHOWN = 3, KIB = 1024 };

static void append_code(sg_buffer *out, const char *code, size_t size)
{
    sg_append_text(out, CODE_INDENT);
    cli_append_clipped(out, code, size, CLI_PAGE_WIDTH - strlen(CODE_INDENT));
    sg_append_char(out, '\n');
}

static void append_crash(sg_buffer *out, const cli_report *report)
{
    const sg_crash *crash = &report->findings.crash;
    const char *name = sg_base_name(cli_target_name(&report->target));
    cli_say_line(out, report,
                 crash->line ? SG_MSG("report.crash-at", name, crash->line, crash->cause)
                             : SG_MSG("report.crash", crash->cause));
    if (*crash->code)
        append_code(out, crash->code, strlen(crash->code));
    if (crash->hint)
        cli_say_line(out, report, SG_MSG(crash->hint));
}

static void append_last_errors(sg_buffer *out, const sg_buffer *errors)
{
    const char *text = sg_buffer_text(errors);
    const char *end = text + errors->size;
    while (end > text && end[-1] == '\n')
        end--;
    const char *start = end;
    for (int feeds = 0; start > text; start--)
        if (start[-1] == '\n' && ++feeds == ERROR_LINES_SHOWN)
            break;
    while (start < end) {
        const char *feed = memchr(start, '\n', (size_t)(end - start));
        append_code(out, start, (size_t)((feed ? feed : end) - start));
        start = feed ? feed + 1 : end;
    }
}

static void append_ending(sg_buffer *out, const cli_report *report, const char *key)
{
    char array[CLI_VALUE_SIZE];
    sg_buffer ending = sg_buffer_over(array, sizeof array);
    cli_say(&ending, report, sg_ending_message(&report->judgement.failure.result));
    cli_say_line(out, report, SG_MSG(key, SG_RAW(array)));
}

static void explain_runtime_error(sg_buffer *out, const cli_report *report)
{
    const sg_trial *failure = &report->judgement.failure;
    if (report->findings.has_crash) {
        append_crash(out, report);
        return;
    }
    append_ending(out, report, "report.ended");
    append_last_errors(out, &failure->result.errors);
    if (failure->result.ending == SG_EXITED_BADLY &&
        sg_compare_output(&failure->expected, &failure->result.output) != SG_OTHER_TOKENS)
        cli_say_line(out, report, SG_MSG("report.only-exit-status"));
}

static void explain_wrong_answer(sg_buffer *out, const cli_report *report)
{
    if (report->debug_prints)
        cli_say_line(out, report, SG_MSG("report.debug-prints"));
    if (report->findings.has_crash) {
        cli_say_line(out, report, SG_MSG("report.hidden-fault"));
        append_crash(out, report);
    }
}

static void append_record_so_far(sg_buffer *out, const cli_report *report)
{
    const sg_judgement *judgement = &report->judgement;
    const sg_trial *failure = &judgement->failure;
    size_t passed = (judgement->case_number ? judgement->case_number : judgement->cases_run) - 1;
    if (!sg_right_so_far(&failure->expected, &failure->result.output))
        cli_say_line(out, report, SG_MSG("report.wrong-so-far"));
    else if (passed > 0)
        cli_say_line(out, report, SG_MSG("report.right-so-far", passed));
    else
        cli_say_line(out, report, SG_MSG("report.nothing-so-far"));
}

static void append_second_opinion(sg_buffer *out, const cli_report *report)
{
    const sg_second_opinion *opinion = &report->opinion;
    if (!opinion->given)
        return;
    const char *title = sg_language_title(opinion->language);
    const char *id = sg_language_id(opinion->language);
    if (opinion->verdict != SG_AC)
        cli_say_line(out, report,
                     SG_MSG("report.fails-under", title, sg_verdict_code(opinion->verdict)));
    else if (opinion->whole_suite)
        cli_say_line(out, report, SG_MSG("report.passes-under", title, opinion->max_time_ms, id));
    else
        cli_say_line(out, report,
                     SG_MSG("report.input-passes-under", title, opinion->max_time_ms, id));
}

static void explain_limit(sg_buffer *out, const cli_report *report)
{
    const sg_allowance *allowed = &report->allowance;
    sg_ending ending = report->judgement.failure.result.ending;
    if (ending == SG_OVER_TIME && report->findings.diagnosis.hangs) {
        cli_say_line(out, report, SG_MSG("report.hangs", allowed->time_ms));
        if (report->findings.has_crash)
            append_crash(out, report);
        return;
    }
    if (ending == SG_STALLED)
        append_ending(out, report, "report.stalled");
    else if (ending == SG_OVER_TIME)
        cli_say_line(out, report, SG_MSG("report.too-slow", report->size, allowed->time_ms));
    else
        cli_say_line(out, report, SG_MSG("report.too-big", report->size, allowed->memory_kb / KIB));
    append_record_so_far(out, report);
    append_second_opinion(out, report);
}

void cli_append_remarks(sg_buffer *out, const cli_report *report)
{
    sg_verdict verdict = cli_verdict(report);
    if (verdict == SG_WA)
        explain_wrong_answer(out, report);
    else if (verdict == SG_RE)
        explain_runtime_error(out, report);
    else if (verdict == SG_TLE || verdict == SG_MLE)
        explain_limit(out, report);
    else if (verdict == SG_OLE)
        cli_say_line(out, report, SG_MSG("report.too-much-output"));
}

void cli_append_reasons(sg_buffer *out, const cli_report *report)
{
    /* A misread rule is the whole story of a wrong answer; otherwise the symptom says more. */
    bool rule_leads =
        cli_verdict(report) == SG_WA && report->findings.diagnosis.explanation_count > 0;
    if (!rule_leads)
        cli_append_remarks(out, report);
    if (cli_has_counterexample(report) && !report->debug_prints)
        cli_append_diagnosis(out, report->target.problem, report->call->locale, &report->findings);
    if (rule_leads)
        cli_append_remarks(out, report);
}
