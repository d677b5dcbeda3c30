#include "report/text/reasons.h"

#include "report/screen.h"
#include "report/text/diagnosis.h"
#include "text/compare.h"
#include "text/path.h"

#include <string.h>

#define CODE_INDENT "    "

enum { ERROR_LINES_SHOWN = 3, KIB = 1024 };

static void append_code(sg_buffer *out, const char *code, size_t size)
{
    sg_append_text(out, CODE_INDENT);
    sg_append_clipped(out, code, size, SG_PAGE_WIDTH - strlen(CODE_INDENT));
    sg_append_char(out, '\n');
}

static void append_crash(sg_buffer *out, const sg_report *report)
{
    const sg_crash *crash = &report->judgement->findings.crash;
    const char *name = sg_base_name(report->name);
    sg_say_line(out, report,
                crash->line ? SG_MSG("report.crash-at", name, crash->line, crash->cause)
                            : SG_MSG("report.crash", crash->cause));
    if (*crash->code)
        append_code(out, crash->code, strlen(crash->code));
    if (crash->hint)
        sg_say_line(out, report, SG_MSG(crash->hint));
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

static void append_ending(sg_buffer *out, const sg_report *report, const char *key)
{
    char array[SG_VALUE_SIZE];
    sg_buffer ending = sg_buffer_over(array, sizeof array);
    sg_say(&ending, report, report->judgement->ending);
    sg_say_line(out, report, SG_MSG(key, SG_RAW(array)));
}

static void explain_runtime_error(sg_buffer *out, const sg_report *report)
{
    const sg_trial *failure = &report->judgement->search.failure;
    if (report->judgement->findings.has_crash) {
        append_crash(out, report);
        return;
    }
    append_ending(out, report, "report.ended");
    append_last_errors(out, &failure->result.errors);
    if (failure->result.ending == SG_EXITED_BADLY &&
        sg_compare_output(&failure->expected, &failure->result.output) != SG_OTHER_TOKENS)
        sg_say_line(out, report, SG_MSG("report.only-exit-status"));
}

static void explain_wrong_answer(sg_buffer *out, const sg_report *report)
{
    if (report->judgement->findings.debug_prints)
        sg_say_line(out, report, SG_MSG("report.debug-prints"));
    if (report->judgement->findings.has_crash) {
        sg_say_line(out, report, SG_MSG("report.hidden-fault"));
        append_crash(out, report);
    }
}

static void append_record_so_far(sg_buffer *out, const sg_report *report)
{
    const sg_trial *failure = &report->judgement->search.failure;
    size_t passed = report->judgement->search.case_number - 1;
    if (!sg_right_so_far(&failure->expected, &failure->result.output))
        sg_say_line(out, report, SG_MSG("report.wrong-so-far"));
    else if (passed > 0)
        sg_say_line(out, report, SG_MSG("report.right-so-far", passed));
    else
        sg_say_line(out, report, SG_MSG("report.nothing-so-far"));
}

static void append_other_runtime(sg_buffer *out, const sg_report *report)
{
    const sg_other_runtime *other = &report->judgement->other_runtime;
    if (!other->language)
        return;
    const char *title = other->language->title;
    const char *id = other->language->id;
    if (other->verdict != SG_AC)
        sg_say_line(out, report,
                    SG_MSG("report.fails-under", title, sg_verdict_code(other->verdict)));
    else if (other->whole_suite)
        sg_say_line(out, report, SG_MSG("report.passes-under", title, other->max_time_ms, id));
    else
        sg_say_line(out, report,
                    SG_MSG("report.input-passes-under", title, other->max_time_ms, id));
}

static void append_crash_line(sg_buffer *out, const sg_report *report)
{
    if (report->judgement->findings.has_crash && report->judgement->findings.crash.line > 0)
        append_crash(out, report);
}

static void explain_limit(sg_buffer *out, const sg_report *report)
{
    const sg_allowance *allowed = &report->judgement->allowance;
    sg_ending ending = report->judgement->search.failure.result.ending;
    bool hangs = ending == SG_OVER_TIME && report->judgement->findings.diagnosis.hangs;
    char size[SG_VALUE_SIZE];
    sg_describe_size(size, report);
    if (hangs)
        sg_say_line(out, report, SG_MSG("report.hangs", allowed->time_ms));
    else if (ending == SG_STALLED)
        append_ending(out, report, "report.stalled");
    else if (ending == SG_OVER_TIME)
        sg_say_line(out, report, SG_MSG("report.too-slow", size, allowed->time_ms));
    else
        sg_say_line(out, report, SG_MSG("report.too-big", size, allowed->memory_kb / KIB));
    append_crash_line(out, report);
    if (!hangs) {
        append_record_so_far(out, report);
        append_other_runtime(out, report);
    }
}

/* A fault such as a missing return may end a run in any way, so how it ended says nothing. */
static void explain_hidden_fault(sg_buffer *out, const sg_report *report)
{
    sg_say_line(out, report, SG_MSG("report.fault-behind-limit"));
    append_crash(out, report);
}

void sg_append_remarks(sg_buffer *out, const sg_report *report)
{
    sg_verdict verdict = sg_report_verdict(report);
    if (verdict == SG_WA)
        explain_wrong_answer(out, report);
    else if (verdict == SG_RE)
        explain_runtime_error(out, report);
    else if (report->judgement->findings.from_checked_build)
        explain_hidden_fault(out, report);
    else if (verdict == SG_TLE || verdict == SG_MLE)
        explain_limit(out, report);
    else if (verdict == SG_OLE)
        sg_say_line(out, report, SG_MSG("report.too-much-output"));
}

void sg_append_reasons(sg_buffer *out, const sg_report *report)
{
    /* A misread rule is the whole story of a wrong answer; otherwise the symptom says more. */
    bool rule_leads = sg_report_verdict(report) == SG_WA &&
                      report->judgement->findings.diagnosis.explanation_count > 0;
    if (!rule_leads)
        sg_append_remarks(out, report);
    if (sg_has_counterexample(report->judgement) && !report->judgement->findings.debug_prints)
        sg_append_diagnosis(out, report);
    if (rule_leads)
        sg_append_remarks(out, report);
}
