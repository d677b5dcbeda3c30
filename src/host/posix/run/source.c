#include "host/posix/run/source.h"

#include "host/posix/run/encoding.h"
#include "host/posix/run/lexer.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>

/* Put after any folder, this leads back to the root. */
#define UP_TO_ROOT "/../../../../../../../../../../../../../../../.."

enum { MAX_LINE = 512, NO_BREAK_SPACE = 0xA0 };

typedef struct {
    sg_source *source;
    sg_language language;
    const char *copied; /* how far `shown` has gone into `text` */
    int conditions;     /* how many #if enclose this place */
} editor;

static bool holds_any(const char *text, const char *const *parts)
{
    while (*parts && !strcasestr(text, *parts))
        parts++;
    return *parts != NULL;
}

#define HOLDS_ANY(text, ...) holds_any(text, (const char *[]){__VA_ARGS__, NULL})

static void replace(editor *edit, const char *start, size_t size, const char *replacement)
{
    sg_append(&edit->source->text, edit->copied, (size_t)(start - edit->copied));
    sg_append_text(&edit->source->text, replacement);
    edit->copied = start + size;
}

static void copy_statement(const editor *edit, const char *at, char line[MAX_LINE])
{
    const char *start = at;
    while (start > edit->source->shown.data && !strchr(";\n", start[-1]) &&
           at - start < MAX_LINE / 2)
        start--;
    size_t size = 0;
    while (size < MAX_LINE - 1 && !strchr(";\n", start[size]))
        size++;
    (void)snprintf(line, MAX_LINE, "%.*s", (int)size, start);
}

static bool is_data_file(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && (!strcasecmp(dot, ".txt") || !strcasecmp(dot, ".in") ||
                   !strcasecmp(dot, ".inp") || !strcasecmp(dot, ".out"));
}

/* Such as "w" or 'ab'. */
static bool has_writing_mode(const char *line)
{
    for (const char *quote = line; (quote = strpbrk(quote, "\"'")); quote++)
        if (quote[1] && strchr("wax", quote[1]) && quote[2 + strspn(quote + 2, "bt+")] == *quote)
            return true;
    return false;
}

/* The stream that a file stands for, going by the statement that names it. NULL for a file of the
 * program's own, such as a log. */
static const char *stream_for(const char *path, const char *line)
{
    if (has_writing_mode(line) ||
        HOLDS_ANY(line, "ofstream", "Writer", "OutputStream", "PrintStream", "writeFile"))
        return HOLDS_ANY(line, "stdout", "setOut") ? "/dev/stdout" : NULL;
    bool reads = HOLDS_ANY(path, "input", "in.txt", ".in") ||
                 HOLDS_ANY(line, "stdin", "setIn", "FileReader", "FileInputStream", "ifstream",
                           "Scanner", "readFile", "open(");
    return reads ? "/dev/stdin" : NULL;
}

/* Whether an exam's judge would never get to this line. */
static bool is_for_home_only(const editor *edit, const char *line)
{
    return edit->conditions > 0 || HOLDS_ANY(line, "exists", "platform") ||
           HOLDS_ANY(edit->source->shown.data, "/dev/stdin", "ONLINE_JUDGE", "exists(");
}

/* A program that reads input.txt is given standard input under that name. */
static void redirect_file(editor *edit, sg_lexeme string)
{
    char path[MAX_LINE];
    char line[MAX_LINE];
    if (string.size < 3 || string.size > MAX_LINE || memchr(string.text, '\n', string.size))
        return;
    (void)snprintf(path, sizeof path, "%.*s", (int)string.size - 2, string.text + 1);
    if (!is_data_file(path))
        return;
    copy_statement(edit, string.text, line);
    const char *stream = stream_for(path, line);
    if (!stream)
        return;
    sg_source *source = edit->source;
    char *noted = strcmp(stream, "/dev/stdin") == 0 ? source->input_file : source->output_file;
    if (!*noted && !is_for_home_only(edit, line)) {
        sg_buffer name = sg_buffer_over(noted, SG_HABIT_SIZE);
        sg_append_text(&name, path);
    }
    replace(edit, string.text + 1, string.size - 2, *path == '/' ? UP_TO_ROOT : "");
    sg_append_text(&source->text, stream);
}

/* Code copied from a web page has these, and no compiler takes them. */
static void mend_space(editor *edit, sg_lexeme symbol)
{
    const char *at = symbol.text;
    uint32_t character = sg_utf8_next(&at, at + symbol.size);
    if (character < NO_BREAK_SPACE || !sg_is_space(character))
        return;
    replace(edit, symbol.text, symbol.size, sg_char_width(character) > 0 ? " " : "");
    edit->source->has_odd_spaces |= edit->language != SG_NODE;
}

static void follow_conditions(editor *edit, sg_lexeme directive)
{
    if (strncmp(directive.text, "if", 2) == 0)
        edit->conditions++;
    else if (sg_lexeme_is(directive, "endif"))
        edit->conditions--;
}

/* Python would obey "coding: cp949" in one of the first two lines, but the copy is UTF-8. */
static void cancel_coding_comment(sg_buffer *text)
{
    char *line = text->data;
    for (int i = 0; line && i < 2; i++) {
        char *end = line + strcspn(line, "\n");
        char *word = strstr(line, "coding");
        if (line[strspn(line, " \t")] == '#' && word && word < end)
            *word = 'C';
        line = *end ? end + 1 : NULL;
    }
}

bool sg_prepare_source(sg_source *source, sg_language language, const char *bytes, size_t size,
                       sg_error *error)
{
    sg_append_decoded_source(&source->shown, bytes, size);
    sg_lexer lexer = {language, sg_buffer_text(&source->shown)};
    editor edit = {source, language, lexer.at, 0};
    sg_lexeme before = {0};
    for (sg_lexeme next; (next = sg_next_lexeme(&lexer)).kind != SG_NO_LEXEME; before = next) {
        if (next.kind == SG_STRING)
            redirect_file(&edit, next);
        else if (next.kind == SG_SYMBOL)
            mend_space(&edit, next);
        else if (before.kind == SG_SYMBOL && sg_lexeme_is(before, "#"))
            follow_conditions(&edit, next);
    }
    sg_append_text(&source->text, edit.copied);
    if (language == SG_PYTHON || language == SG_PYPY)
        cancel_coding_comment(&source->text);
    if (language == SG_JAVA || language == SG_KOTLIN)
        sg_find_jvm_names(sg_buffer_text(&source->text), language, &source->names);
    return sg_check_buffer(&source->shown, error) && sg_check_buffer(&source->text, error);
}

void sg_source_free(sg_source *source)
{
    sg_buffer_free(&source->shown);
    sg_buffer_free(&source->text);
}

bool sg_source_mentions(const sg_source *source, sg_language language, const char *const *words)
{
    sg_lexer lexer = {language, sg_buffer_text(&source->text)};
    for (sg_lexeme next; (next = sg_next_lexeme(&lexer)).kind != SG_NO_LEXEME;)
        for (const char *const *word = words; *word; word++)
            if (sg_lexeme_is(next, *word))
                return true;
    return false;
}

size_t sg_list_habits(const sg_source *source, sg_language language, sg_message notes[SG_MAX_NOTES])
{
    const sg_jvm_names *names = &source->names;
    size_t count = 0;
    if (*source->input_file)
        notes[count++] = SG_MSG("habit.input-file", source->input_file);
    if (*source->output_file)
        notes[count++] = SG_MSG("habit.output-file", source->output_file);
    if (*names->package)
        notes[count++] = SG_MSG("habit.package", names->package);
    if (language == SG_JAVA && strcmp(names->main_class, "Main") != 0)
        notes[count++] = SG_MSG("habit.class-name", names->main_class);
    if (source->has_odd_spaces)
        notes[count++] = SG_MSG("habit.odd-spaces");
    return count;
}
