#include "cli/report_junit.h"

#include "text/unicode.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LAST_XML_CHARACTER_OF_PLANE_0 = 0xFFFD, FIRST_OF_PLANE_1 = 0x10000, FOLDER_MODE = 0777 };

/* XML cannot hold control characters, even as references. */
static void append_xml(sg_buffer *out, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t character = sg_utf8_next(&text, end);
        if (character < 0x80 && strchr("<>&\"", (int)character))
            sg_append_printf(out, "&#%" PRIu32 ";", character);
        else if (character > LAST_XML_CHARACTER_OF_PLANE_0 && character < FIRST_OF_PLANE_1)
            sg_append_printf(out, "\\u%04" PRIx32, character);
        else if (character == '\n')
            sg_append_char(out, '\n');
        else
            sg_append_escaped(out, start, (size_t)(text - start));
    }
}

static void append_attribute(sg_buffer *out, const char *name, const char *value)
{
    sg_append_printf(out, " %s=\"", name);
    append_xml(out, value);
    sg_append_char(out, '"');
}

static void open_case(cli_junit *junit, const cli_report *report)
{
    sg_buffer *out = &junit->cases;
    int64_t time_ms = report->judgement.max_time_ms;
    sg_append_text(out, "    <testcase");
    append_attribute(out, "classname", report->target.problem->id);
    append_attribute(out, "name", cli_target_name(&report->target));
    if (report->target.source)
        append_attribute(out, "file", report->target.source);
    sg_append_printf(out, " time=\"%" PRId64 ".%03" PRId64 "\"", time_ms / 1000, time_ms % 1000);
    junit->count++;
}

static void close_case(sg_buffer *out, const char *element, const char *type, const char *message,
                       const char *body)
{
    sg_append_printf(out, ">\n      <%s", element);
    append_attribute(out, "type", type);
    append_attribute(out, "message", message);
    sg_append_char(out, '>');
    append_xml(out, body);
    sg_append_printf(out, "</%s>\n    </testcase>\n", element);
}

void cli_junit_add(cli_junit *junit, const cli_report *report)
{
    open_case(junit, report);
    if (cli_verdict(report) == SG_AC) {
        sg_append_text(&junit->cases, "/>\n");
        return;
    }
    sg_buffer message = {0};
    sg_buffer body = {0};
    sg_append_text(&message, cli_verdict_title(report));
    if (report->findings.diagnosis.explanation_count > 0)
        sg_append_text(&message, ": ");
    cli_append_named_mistakes(&message, report);
    cli_append_report(&body, report, false);
    close_case(&junit->cases, "failure", sg_verdict_code(cli_verdict(report)),
               sg_buffer_text(&message), sg_buffer_text(&body));
    junit->failures++;
    junit->cases.failed |= message.failed || body.failed;
    sg_buffer_free(&message);
    sg_buffer_free(&body);
}

void cli_junit_add_error(cli_junit *junit, const cli_report *report, const sg_error *error)
{
    const char *text = error->text[report->call->locale];
    open_case(junit, report);
    close_case(&junit->cases, "error", "sangeo", text, text);
    junit->errors++;
}

bool cli_junit_write(const cli_junit *junit, const char *path, sg_error *error)
{
    char counts[CLI_VALUE_SIZE];
    (void)snprintf(counts, sizeof counts, "tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"",
                   junit->count, junit->failures, junit->errors);
    sg_buffer xml = {0};
    sg_append_printf(&xml,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n"
                     "  <testsuite name=\"sangeo\" %s>\n%s  </testsuite>\n</testsuites>\n",
                     counts, counts, sg_buffer_text(&junit->cases));
    bool written = sg_check_buffer(&junit->cases, error) && sg_check_buffer(&xml, error) &&
                   sg_make_parents(path, FOLDER_MODE, error) &&
                   sg_write_file(path, xml.data, xml.size, SG_REPLACE, error);
    sg_buffer_free(&xml);
    return written;
}
