#include "cli/report_table.h"

#include "cli/console.h"
#include "cli/report_parts.h"
#include "cli/screen.h"
#include "cli/table.h"
#include "text/unicode.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* The cause in a word or two. */
static void append_cause(sg_buffer *out, const cli_report *report)
{
    const sg_findings *findings = &report->findings;
    if (findings->diagnosis.explanation_count > 0)
        cli_append_named_mistakes(out, report);
    else if (report->debug_prints)
        cli_say(out, report, SG_MSG("table.debug-prints"));
    else if (findings->has_crash && findings->crash.line > 0)
        cli_say(out, report, SG_MSG("table.crash", findings->crash.line));
    else if (report->opinion.given && report->opinion.verdict == SG_AC)
        cli_say(out, report,
                SG_MSG("table.passes-under", sg_language_title(report->opinion.language)));
    else
        sg_append_char(out, '-');
}

static void end_row(sg_buffer *out, const cli_report *report)
{
    sg_append_char(out, '\t');
    sg_append_escaped(out, report->target.source, strlen(report->target.source));
    sg_append_char(out, '\n');
}

void cli_add_result(cli_results *results, const cli_report *report)
{
    sg_buffer *out = &results->rows;
    sg_verdict verdict = cli_verdict(report);
    sg_append_printf(out, "%s\t%s\t", sg_verdict_code(verdict), report->target.problem->id);
    if (verdict == SG_CE) {
        sg_append_text(out, "-\t-");
    } else {
        sg_append_printf(out, "%" PRId64 " ms\t", report->judgement.max_time_ms);
        cli_append_megabytes(out, report->judgement.max_memory_kb);
    }
    sg_append_char(out, '\t');
    append_cause(out, report);
    end_row(out, report);
    results->accepted += verdict == SG_AC;
    results->rejected += verdict != SG_AC;
}

void cli_add_unjudged(cli_results *results, const cli_report *report)
{
    sg_append_printf(&results->rows, "?\t%s\t-\t-\t", report->target.problem->id);
    cli_say(&results->rows, report, SG_MSG("table.not-judged"));
    end_row(&results->rows, report);
    results->unjudged++;
}

/* Colours the first word of each row under the header. Escapes would upset the columns' widths. */
static void append_colored(sg_buffer *out, const char *table)
{
    for (const char *row = table; *row;) {
        int word = row == table ? 0 : (int)strcspn(row, " ");
        int size = (int)strcspn(row, "\n");
        if (word > 0)
            sg_append_printf(out, "\033[%sm%.*s\033[0m",
                             strncmp(row, "AC", 2) == 0 ? CLI_GREEN : CLI_RED, word, row);
        sg_append_printf(out, "%.*s\n", size - word, row + word);
        row += size + 1;
    }
}

void cli_append_results(sg_buffer *out, const cli_results *results, const cli_call *call,
                        sg_message summary)
{
    sg_buffer text = {0};
    sg_buffer table = {0};
    sg_append_message(&text, cli_messages(call), SG_MSG("table.header"));
    sg_append(&text, results->rows.data, results->rows.size);
    cli_append_table(&table, &text);
    if (cli_uses_color(call, STDOUT_FILENO) && !table.failed)
        append_colored(out, sg_buffer_text(&table));
    else
        sg_append(out, table.data, table.size);

    sg_buffer_truncate(&text, 0);
    sg_append_char(&text, '\n');
    sg_append_message(&text, cli_messages(call), summary);
    if (results->rejected > 0)
        sg_append_message(&text, cli_messages(call), SG_MSG("table.details", call->self));
    sg_append_wrapped(out, sg_buffer_text(&text), 0, CLI_PAGE_WIDTH);
    out->failed |= results->rows.failed || text.failed || table.failed;
    sg_buffer_free(&text);
    sg_buffer_free(&table);
}
