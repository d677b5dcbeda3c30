#include "report/junit.h"

#include "report/text/places.h"
#include "report/text/text.h"
#include "text/unicode.h"

#include <inttypes.h>
#include <string.h>

enum { LAST_XML_CHARACTER_OF_PLANE_0 = 0xFFFD, FIRST_OF_PLANE_1 = 0x10000 };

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

static void append_time(sg_buffer *out, int64_t ms)
{
    sg_append_printf(out, " time=\"%" PRId64 ".%03" PRId64 "\"", ms / 1000, ms % 1000);
}

static void open_case(sg_junit *junit, const sg_report *report)
{
    sg_buffer *out = &junit->cases;
    int64_t time_ms = report->judgement->search.usage.time_ms;
    sg_append_text(out, "    <testcase");
    append_attribute(out, "classname", report->judgement->problem->id);
    append_attribute(out, "name", report->name);
    if (report->invocation.source)
        append_attribute(out, "file", report->invocation.source);
    if (report->judgement->location.place_count > 0)
        sg_append_printf(out, " line=\"%d\"", report->judgement->location.places->first);
    append_time(out, time_ms);
    junit->time_ms += time_ms;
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

void sg_junit_add(sg_junit *junit, const sg_report *report)
{
    open_case(junit, report);
    if (sg_report_verdict(report) == SG_AC) {
        sg_append_text(&junit->cases, "/>\n");
        return;
    }
    sg_buffer message = {0};
    sg_buffer body = {0};
    sg_append_text(&message, sg_verdict_title(report));
    if (report->judgement->findings.diagnosis.explanation_count > 0)
        sg_append_text(&message, ": ");
    sg_append_named_mistakes(&message, report);
    char lines[SG_VALUE_SIZE];
    if (report->judgement->location.place_count > 0)
        sg_append_printf(&message, " (%s)", sg_describe_places(lines, report));
    sg_append_report(&body, report, false);
    close_case(&junit->cases, "failure", sg_verdict_code(sg_report_verdict(report)),
               sg_buffer_text(&message), sg_buffer_text(&body));
    junit->failures++;
    junit->cases.failed |= message.failed || body.failed;
    sg_buffer_free(&message);
    sg_buffer_free(&body);
}

void sg_junit_add_error(sg_junit *junit, const sg_report *report, const sg_error *error)
{
    const char *text = error->text[report->locale];
    open_case(junit, report);
    close_case(&junit->cases, "error", "sangeo", text, text);
    junit->errors++;
}

static void append_totals(sg_buffer *out, const sg_junit *junit)
{
    sg_append_printf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"", junit->count,
                     junit->failures, junit->errors);
    append_time(out, junit->time_ms);
    sg_append_text(out, ">\n");
}

void sg_append_junit(sg_buffer *out, const sg_junit *junit)
{
    sg_append_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    append_totals(out, junit);
    sg_append_text(out, "  <testsuite name=\"sangeo\"");
    append_totals(out, junit);
    sg_append_printf(out, "%s  </testsuite>\n</testsuites>\n", sg_buffer_text(&junit->cases));
    out->failed |= junit->cases.failed;
}
