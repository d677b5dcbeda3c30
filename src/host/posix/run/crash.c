#include "host/posix/run/crash.h"

#include "host/posix/run/build.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void copy_until(char to[SG_CRASH_TEXT_SIZE], const char *from, const char *stops)
{
    from += strspn(from, " \t");
    (void)snprintf(to, SG_CRASH_TEXT_SIZE, "%.*s", (int)strcspn(from, stops), from);
}

static const char *after(const char *text, const char *words)
{
    const char *found = text ? strstr(text, words) : NULL;
    return found ? found + strlen(words) : NULL;
}

static const char *next_line(const char *text)
{
    return after(text, "\n");
}

/* The number after the first or the last PATH + `joint` in the text; 0 if there is none. */
static long find_line(const sg_program *program, const char *text, const char *joint, bool last)
{
    long line = 0;
    while (*program->path && (last || line == 0) && (text = after(text, program->path)))
        if (strncmp(text, joint, strlen(joint)) == 0)
            line = strtol(text + strlen(joint), NULL, 10);
    return line;
}

/* Each of these reads one kind of report, or returns false. */

static bool read_python(const sg_program *program, const char *text, sg_crash *crash)
{
    const char *frames = NULL;
    while ((text = after(text, "Traceback (most recent call last):\n")))
        frames = text;
    const char *cause = frames;
    while (cause && (*cause == ' ' || *cause == '.' || *cause == '\n'))
        cause = next_line(cause);
    if (!cause || !*cause)
        return false;
    crash->line = find_line(program, frames, "\", line ", true);
    copy_until(crash->cause, cause, "\n");
    copy_until(crash->kind, cause, ":\n");
    return true;
}

static bool read_jvm(const sg_program *program, const char *text, sg_crash *crash)
{
    const char *cause = after(after(text, "Exception in thread \""), "\" ");
    for (const char *deeper = cause; (deeper = after(deeper, "\nCaused by: "));)
        cause = deeper;
    if (!cause)
        return false;
    crash->line = find_line(program, cause, ":", false);
    /* Without the package, which is the same for nearly all. */
    for (const char *at = cause; *at && !strchr(":\n", *at); at++)
        cause = *at == '.' ? at + 1 : cause;
    copy_until(crash->cause, cause, "\n");
    copy_until(crash->kind, cause, ":\n");
    return true;
}

static bool read_node(const sg_program *program, const char *text, sg_crash *crash)
{
    for (const char *line = text; line; line = next_line(line)) {
        size_t name = strcspn(line, ": \n");
        if (name < strlen("Error") || strncmp(line + name - strlen("Error"), "Error", 5) != 0 ||
            !strstr(line, "\n    at "))
            continue;
        crash->line = find_line(program, line, ":", false);
        copy_until(crash->cause, line, "\n");
        copy_until(crash->kind, line, ": \n");
        return true;
    }
    return false;
}

static bool read_native(const sg_program *program, const char *text, sg_crash *crash)
{
    static const struct {
        const char *before, *stops, *prefix;
    } reports[] = {
        {": runtime error: ", "\n", ""},
        {"throwing an instance of '", "'\n", "uncaught "},
        {"Assertion '", "'\n", "failed check in the standard library: "},
        {"Assertion `", "'\n", "failed assert: "},
        {"ERROR: AddressSanitizer: ", " :\n", ""},
    };
    for (size_t i = 0; i < SG_COUNT(reports); i++) {
        const char *cause = after(text, reports[i].before);
        if (!cause)
            continue;
        (void)snprintf(crash->cause, sizeof crash->cause, "%s%.*s", reports[i].prefix,
                       (int)strcspn(cause, reports[i].stops), cause);
        copy_until(crash->kind, crash->cause, "-0123456789");
        crash->line = find_line(program, text, ":", false);
        return true;
    }
    return false;
}

static const char *hint_for(const char *cause)
{
    static const struct {
        const char *sign, *hint;
    } hints[] = {
        {"IndexError", "crash.index"},
        {"OutOfBounds", "crash.index"},
        {"out of bounds", "crash.index"},
        {"buffer-overflow", "crash.index"},
        {"buffer-underflow", "crash.index"},
        {"out_of_range", "crash.index"},
        {"size()", "crash.index"},
        {"insufficient space", "crash.index"},
        {"of undefined", "crash.index"},
        {"empty", "crash.empty"},
        {"NoSuchElement", "crash.empty"},
        {"KeyError", "crash.key"},
        {"RecursionError", "crash.recursion"},
        {"StackOverflow", "crash.recursion"},
        {"stack-overflow", "crash.recursion"},
        {"call stack size", "crash.recursion"},
        {"by zero", "crash.zero"},
        {"integer overflow", "crash.overflow"},
        {"EOFError", "crash.input"},
        {"invalid literal", "crash.input"},
        {"values to unpack", "crash.input"},
        {"NumberFormat", "crash.input"},
        {"InputMismatch", "crash.input"},
        {"use-after-free", "crash.freed"},
        {"without returning", "crash.no-return"},
    };
    for (size_t i = 0; i < SG_COUNT(hints); i++)
        if (strstr(cause, hints[i].sign))
            return hints[i].hint;
    return NULL;
}

static void quote_code(const sg_program *program, sg_crash *crash)
{
    const char *line = crash->line > 0 ? program->source.shown.data : NULL;
    for (long i = 1; line && i < crash->line; i++)
        line = next_line(line);
    if (line)
        copy_until(crash->code, line, "\n");
}

bool sg_find_crash(const sg_program *program, const sg_result *result, sg_crash *crash)
{
    const char *text = sg_buffer_text(&result->errors);
    *crash = (sg_crash){0};
    if (!read_python(program, text, crash) && !read_jvm(program, text, crash) &&
        !read_native(program, text, crash) && !read_node(program, text, crash))
        return false;
    crash->hint = hint_for(crash->cause);
    quote_code(program, crash);
    return true;
}

static sg_message signal_message(int number)
{
    static const struct {
        int number;
        const char *name, *meaning;
    } known[] = {
        {SIGSEGV, "SIGSEGV", "signal.memory"},  {SIGBUS, "SIGBUS", "signal.memory"},
        {SIGFPE, "SIGFPE", "signal.division"},  {SIGABRT, "SIGABRT", "signal.abort"},
        {SIGILL, "SIGILL", "signal.no-return"}, {SIGTRAP, "SIGTRAP", "signal.no-return"},
    };
    for (size_t i = 0; i < SG_COUNT(known); i++)
        if (known[i].number == number)
            return SG_MSG("ending.known-signal", known[i].name, SG_KEY(known[i].meaning));
    return SG_MSG("ending.signal", number);
}

sg_message sg_ending_message(const sg_result *result)
{
    switch (result->ending) {
    case SG_STALLED:
        return SG_MSG("ending.stalled");
    case SG_OVER_FILES:
        return SG_MSG("ending.files");
    case SG_OVER_FORKS:
        return SG_MSG("ending.forks");
    case SG_SIGNALLED:
        return signal_message(result->signal);
    case SG_EXITED_BADLY:
        return SG_MSG("ending.status", result->exit_code);
    default:
        return (sg_message){0};
    }
}
