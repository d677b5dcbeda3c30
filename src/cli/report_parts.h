/* The parts of the report that people read. Each appends whole lines, or nothing. */
#ifndef CLI_REPORT_PARTS_H
#define CLI_REPORT_PARTS_H

#include "cli/report.h"

/* What to fix, the main thing first: plain, and not wrapped. */
void cli_append_reasons(sg_buffer *out, const cli_report *report);
/* Those of them that JSON has no key for. */
void cli_append_remarks(sg_buffer *out, const cli_report *report);
/* How far the program got, in what time and memory: plain, and not wrapped. */
void cli_append_summary(sg_buffer *out, const cli_report *report);
/* Which saved counterexamples pass now: likewise. */
void cli_append_fixed(sg_buffer *out, const cli_report *report);
/* The files and commands to go on with, laid out. */
void cli_append_next_steps(sg_buffer *out, const cli_report *report);

static inline void cli_say(sg_buffer *out, const cli_report *report, sg_message message)
{
    sg_append_message(out, cli_messages(report->call), message);
}

static inline void cli_say_line(sg_buffer *out, const cli_report *report, sg_message message)
{
    cli_say(out, report, message);
    sg_append_char(out, '\n');
}

#endif
