/* Lays the report out on one screen: the verdict, what to fix, the counterexample, and how to go
 * on. Where rows are short, the blank ones go first, then the end of a long input, and then the end
 * of the reasons. */
#include "cli/console.h"
#include "cli/report_parts.h"
#include "cli/screen.h"
#include "text/unicode.h"

#include <string.h>

enum {
    SCREEN_ROWS = 23, /* the 24th is the prompt's */
    GAPS = 3,
    MIN_INPUT_ROWS = 3,
    SHORT_INPUT_ROWS = 8, /* such an input is shown whole, before the lesser reasons */
    CUT_INPUT_ROWS = 6,   /* more of an input that is cut anyway tells nothing */
    MAX_UNSAVED_SIZE = 64 * 1024
};

typedef struct {
    const cli_report *report;
    bool color;
    sg_buffer reasons; /* plain, and not wrapped */
    sg_buffer outputs, footer;
} layout;

static void paint(sg_buffer *out, const layout *page, const char *style)
{
    if (page->color)
        sg_append_printf(out, "\033[%sm", style);
}

static void append_painted(sg_buffer *out, const layout *page, const char *style, const char *text)
{
    paint(out, page, style);
    sg_append_text(out, text);
    paint(out, page, "0");
}

static void append_headline(sg_buffer *out, const layout *page)
{
    const cli_report *report = page->report;
    const sangeo_problem *problem = report->target.problem;
    sg_language language = sg_program_language(report->program);
    char verdict_array[CLI_VALUE_SIZE];
    char rest_array[CLI_VALUE_SIZE];
    sg_buffer verdict = sg_buffer_over(verdict_array, sizeof verdict_array);
    sg_buffer rest = sg_buffer_over(rest_array, sizeof rest_array);
    sg_append_printf(&verdict, "%s (%s)", cli_verdict_title(report),
                     sg_verdict_code(cli_verdict(report)));
    sg_append_printf(&rest, "  %s %s", problem->id,
                     sangeo_problem_title(problem, report->call->locale));
    if (language != SG_NO_LANGUAGE)
        sg_append_printf(&rest, ", %s", sg_language_title(language));
    append_painted(out, page, cli_verdict(report) == SG_AC ? CLI_GREEN : CLI_RED, verdict_array);
    cli_append_clipped(out, rest.data, rest.size,
                       CLI_PAGE_WIDTH - sg_text_width(verdict.data, verdict.size));
    sg_append_char(out, '\n');
}

static size_t count_lines(const char *text)
{
    size_t lines = 0;
    for (; *text; text++)
        lines += *text == '\n' || text[1] == '\0';
    return lines;
}

/* As many lines of `text` as fit in `rows`, one of which says how many are left out. */
static void append_excerpt(sg_buffer *out, const cli_report *report, const char *text, size_t rows)
{
    sg_buffer line = {0};
    while (*text) {
        size_t size = strcspn(text, "\n");
        const char *next = text + size + (text[size] != '\0');
        sg_buffer_truncate(&line, 0);
        cli_append_foreign_line(&line, text, size);
        size_t needed = cli_count_rows(&line);
        if (needed + (*next != '\0') > rows)
            break;
        sg_append(out, line.data, line.size);
        rows -= needed;
        text = next;
    }
    if (*text)
        cli_say_line(out, report, SG_MSG("report.more-lines", count_lines(text)));
    out->failed |= line.failed;
    sg_buffer_free(&line);
}

static void append_value(sg_buffer *out, const layout *page, const char *key, const char *style,
                         const char *value)
{
    cli_say(out, page->report, SG_MSG(key));
    append_painted(out, page, style,
                   *value ? value : sg_text(cli_messages(page->report->call), "report.nothing"));
}

/* On one row if they fit there. */
static void append_mismatch(sg_buffer *out, const layout *page, const cli_mismatch *mismatch,
                            sg_message lead)
{
    sg_buffer text = {0};
    static const char *const separators[] = {"    ", "\n"};
    for (size_t i = 0; i < SG_COUNT(separators) && cli_count_rows(&text) != 1; i++) {
        sg_buffer_truncate(&text, 0);
        cli_say(&text, page->report, lead);
        if (mismatch->line > 0)
            cli_say(&text, page->report, SG_MSG("report.at-line", mismatch->line));
        append_value(&text, page, "report.expected", CLI_GREEN, mismatch->expected);
        sg_append_text(&text, separators[i]);
        append_value(&text, page, "report.actual", CLI_RED, mismatch->actual);
        sg_append_char(&text, '\n');
    }
    sg_append(out, text.data, text.size);
    out->failed |= text.failed;
    sg_buffer_free(&text);
}

static void append_outputs(sg_buffer *out, const layout *page)
{
    const cli_report *report = page->report;
    if (!cli_has_counterexample(report))
        return;
    cli_mismatch mismatch = cli_find_mismatch(&report->judgement.failure);
    if (cli_verdict(report) == SG_WA) {
        append_mismatch(out, page, &mismatch, (sg_message){0});
        if (report->judgement.origin == SG_FROM_INPUT && report->findings.shrunk)
            append_mismatch(out, page, &report->first_mismatch, SG_MSG("report.on-your-input"));
    } else if (mismatch.line == 0 && *mismatch.expected &&
               !cli_has(report->call, OPT_VERDICT_ONLY)) {
        append_value(out, page, "report.expected", CLI_GREEN, mismatch.expected);
        sg_append_char(out, '\n');
    }
}

static void append_footer(sg_buffer *out, const cli_report *report)
{
    sg_buffer prose = {0};
    cli_append_summary(&prose, report);
    cli_append_fixed(&prose, report);
    sg_append_wrapped(out, sg_buffer_text(&prose), 0, CLI_PAGE_WIDTH);
    cli_append_next_steps(out, report);
    out->failed |= prose.failed;
    sg_buffer_free(&prose);
}

/* Whole paragraphs, as far as they fit; the first always, and in bold. Returns the rows used. */
static size_t append_reasons(sg_buffer *out, layout *page, size_t rows)
{
    size_t used = 0;
    sg_buffer paragraph = {0};
    sg_buffer wrapped = {0};
    for (const char *text = sg_buffer_text(&page->reasons); *text;) {
        size_t size = strcspn(text, "\n");
        sg_buffer_truncate(&paragraph, 0);
        sg_buffer_truncate(&wrapped, 0);
        sg_append(&paragraph, text, size);
        sg_append_wrapped(&wrapped, sg_buffer_text(&paragraph), 0, CLI_PAGE_WIDTH);
        if (used > 0 && used + cli_count_rows(&wrapped) > rows)
            break;
        if (used == 0)
            append_painted(out, page, CLI_BOLD, sg_buffer_text(&wrapped));
        else
            sg_append(out, wrapped.data, wrapped.size);
        used += cli_count_rows(&wrapped);
        text += size + (text[size] != '\0');
    }
    out->failed |= paragraph.failed || wrapped.failed;
    sg_buffer_free(&paragraph);
    sg_buffer_free(&wrapped);
    return used;
}

/* `rows` is the room for the input's lines. An input that could not be saved is never cut. */
static void append_input(sg_buffer *out, const cli_report *report, size_t rows)
{
    const sg_buffer *input = &report->judgement.failure.input;
    const sg_findings *findings = &report->findings;
    bool smallest = (findings->shrunk || findings->diagnosed) && !findings->cut_short;
    sg_arg title = SG_KEY(smallest ? "report.smallest-input" : "report.failing-input");
    cli_say_line(out, report,
                 sg_axis_count(report->target.problem->format) > 0
                     ? SG_MSG("report.input-of-size", title, report->size)
                     : SG_MSG("report.input", title));
    if (input->size <= MAX_UNSAVED_SIZE && (!*report->input_path || cli_count_rows(input) <= rows))
        sg_append(out, input->data, input->size);
    else
        append_excerpt(out, report, sg_buffer_text(input), SG_MIN(rows, (size_t)CUT_INPUT_ROWS));
}

static size_t rows_left(size_t rows, size_t used)
{
    return rows > used ? rows - used : 0;
}

static void append_failure(sg_buffer *out, layout *page)
{
    const cli_report *report = page->report;
    const sg_buffer *input = &report->judgement.failure.input;
    bool shows_input = !cli_has(report->call, OPT_VERDICT_ONLY);
    size_t room = rows_left(SCREEN_ROWS, 1 + shows_input + cli_count_rows(&page->outputs) +
                                             cli_count_rows(&page->footer));
    size_t wanted = input->size <= MAX_UNSAVED_SIZE ? cli_count_rows(input) : SIZE_MAX;
    wanted = shows_input ? wanted : 0;

    sg_buffer reasons = {0};
    size_t reserved = wanted <= SHORT_INPUT_ROWS ? wanted : (size_t)MIN_INPUT_ROWS;
    room = rows_left(room, append_reasons(&reasons, page, rows_left(room, reserved)));
    size_t shown = wanted <= room ? wanted : (size_t)CUT_INPUT_ROWS;
    const char *gap = shown + GAPS <= room ? "\n" : "";
    if (reasons.size > 0)
        sg_append_printf(out, "%s%s", gap, reasons.data);
    if (shows_input || page->outputs.size > 0)
        sg_append_text(out, gap);
    if (shows_input)
        append_input(out, report, SG_MAX(room, (size_t)1));
    sg_append_printf(out, "%s%s", sg_buffer_text(&page->outputs), gap);
    out->failed |= reasons.failed;
    sg_buffer_free(&reasons);
}

void cli_append_report(sg_buffer *out, const cli_report *report, bool color)
{
    layout page = {.report = report, .color = color};
    append_headline(out, &page);
    if (cli_verdict(report) == SG_CE) {
        sg_append_char(out, '\n');
        append_excerpt(out, report, sg_compile_error(report->program), SCREEN_ROWS - 2);
        return;
    }
    cli_append_reasons(&page.reasons, report);
    append_outputs(&page.outputs, &page);
    append_footer(&page.footer, report);
    if (cli_has_counterexample(report))
        append_failure(out, &page);
    sg_append(out, page.footer.data, page.footer.size);
    out->failed |= page.reasons.failed || page.outputs.failed || page.footer.failed;
    sg_buffer_free(&page.reasons);
    sg_buffer_free(&page.outputs);
    sg_buffer_free(&page.footer);
}
