#include "host/posix/run/crash.h"

#include "host/posix/source/search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void sg_copy_until(char to[SG_CRASH_TEXT_SIZE], const char *from, const char *stops)
{
    from += strspn(from, " \t");
    (void)snprintf(to, SG_CRASH_TEXT_SIZE, "%.*s", (int)strcspn(from, stops), from);
}

long sg_find_line(const char *text, const char *path, const char *joint, sg_mention which)
{
    long line = 0;
    while (*path && (which == SG_LAST_MENTION || line == 0) && (text = sg_after(text, path)))
        if (sg_starts_with(text, joint))
            line = strtol(text + strlen(joint), NULL, 10);
    return line;
}

/* The reports that a program may give, one after another; NULL past the last. A ready command of no
 * known language may start any runtime. */
static const sg_crash_facts *facts_at(const sg_program *program, size_t index)
{
    if (program->language->crashes)
        return index == 0 ? program->language->crashes : NULL;
    const sg_language *language = program->host->languages[index];
    return language ? language->crashes : NULL;
}

static const char *hint_for(const sg_crash_hint *hints, const char *cause)
{
    while (hints->sign && !strstr(cause, hints->sign))
        hints++;
    return hints->hint;
}

static void quote_code(const sg_program *program, sg_crash *crash)
{
    const char *line = crash->line > 0 ? program->source.shown.data : NULL;
    for (long i = 1; line && i < crash->line; i++)
        line = sg_after(line, "\n");
    if (line)
        sg_copy_until(crash->code, line, "\n");
}

bool sg_find_crash(void *user, const sg_program *program, const sg_result *result, sg_crash *crash)
{
    (void)user;
    *crash = (sg_crash){0};
    const sg_crash_facts *facts;
    for (size_t i = 0; (facts = facts_at(program, i)); i++) {
        if (!facts->read(sg_buffer_text(&result->errors), program->path, crash))
            continue;
        crash->hint = hint_for(facts->hints, crash->cause);
        quote_code(program, crash);
        return true;
    }
    return false;
}

bool sg_says_out_of_memory(const sg_program *program, const sg_result *result)
{
    const sg_crash_facts *facts;
    for (size_t i = 0; (facts = facts_at(program, i)); i++)
        if (sg_holds_any(&result->errors, facts->out_of_memory))
            return true;
    return false;
}

bool sg_says_cannot_start(const sg_program *program, const sg_result *result)
{
    const sg_crash_facts *facts;
    for (size_t i = 0; (facts = facts_at(program, i)); i++)
        if (sg_holds_any(&result->errors, facts->cannot_start) ||
            sg_holds_any(&result->output, facts->cannot_start))
            return true;
    return false;
}
