/* Each language has a template in assets/. Its lines stand as they are, except those that start
 * with a kind of part, such as "@row ": they are repeated for each such part of the layout, with
 * $1, $2 and $3 for its name and sizes. "@numbers" takes all names as $1; without it, or for a
 * single name, "@number" is used for each. */
#include "export/starter.h"

#include "base/embedded.h"
#include "export/lines.h"

#include <stdio.h>

enum { LINE_SIZE = 256, MAX_WORDS = 8 };

static const char *template_in(const char *folder, size_t size)
{
    char path[LINE_SIZE];
    (void)snprintf(path, sizeof path, "languages/%.*s/assets/starter.template", (int)size, folder);
    return sg_find_asset(path)->text;
}

static const char *template_of(const sg_language_terms *language)
{
    static const char tag[] = "@same-as ";
    const char *text = template_in(language->id, strlen(language->id));
    if (strncmp(text, tag, strlen(tag)) != 0)
        return text;
    return template_in(text + strlen(tag), strcspn(text + strlen(tag), "\n"));
}

void sg_starter_name(const sg_language_terms *language, char name[SG_STARTER_NAME_SIZE])
{
    const char *rest = template_of(language) + strlen("@file ");
    sg_copy_line(&rest, name, SG_STARTER_NAME_SIZE);
}

/* A kind of part, and what $1 and so on stand for. */
typedef struct {
    const char *words[MAX_WORDS];
    int count;
} part;

static void append_filled(sg_buffer *out, const char *line, const char *end, const part *values)
{
    for (const char *at = line; at < end; at++) {
        if (at[0] == '$' && at[1] >= '1' && at[1] < '0' + values->count)
            sg_append_text(out, values->words[*++at - '0']);
        else
            sg_append_char(out, *at);
    }
    sg_append_char(out, '\n');
}

/* False if the template has no line for this kind. */
static bool append_part(sg_buffer *out, const char *template, const part *values)
{
    char tag[LINE_SIZE];
    size_t tag_size = (size_t)snprintf(tag, sizeof tag, "@%s ", values->words[0]);
    const char *line;
    size_t size;
    bool found = false;
    while (sg_take_line(&template, &line, &size)) {
        if (strncmp(line, tag, tag_size) == 0) {
            append_filled(out, line + tag_size, line + size, values);
            found = true;
        }
    }
    return found;
}

static void append_numbers(sg_buffer *out, const char *template, const part *numbers)
{
    char array[LINE_SIZE];
    sg_buffer names = sg_buffer_over(array, sizeof array);
    for (int i = 1; i < numbers->count; i++)
        sg_append_printf(&names, "%s%s", i > 1 ? ", " : "", numbers->words[i]);
    if (numbers->count > 2 && append_part(out, template, &(part){{"numbers", array}, 2}))
        return;
    for (int i = 1; i < numbers->count; i++)
        append_part(out, template, &(part){{"number", numbers->words[i]}, 2});
}

static void append_reading(sg_buffer *out, const char *template, const char *layout)
{
    for (char line[LINE_SIZE]; sg_copy_line(&layout, line, sizeof line);) {
        part read = {0};
        char *rest = line;
        while (rest && read.count < MAX_WORDS)
            read.words[read.count++] = strsep(&rest, " ");
        if (strcmp(read.words[0], "numbers") == 0)
            append_numbers(out, template, &read);
        else
            append_part(out, template, &read);
    }
}

void sg_append_starter(sg_buffer *out, const sangeo_problem *problem,
                       const sg_language_terms *language, sangeo_locale locale)
{
    const char *template = strchr(template_of(language), '\n') + 1;
    const char *todo = sg_text((sg_message_context){locale, NULL}, "new.solve-here");
    const part texts = {{"", problem->id, sangeo_problem_title(problem, locale), todo}, 4};
    const char *line;
    size_t size;
    bool has_reading = false;
    for (const char *rest = template; sg_take_line(&rest, &line, &size);) {
        if (line[0] != '@')
            append_filled(out, line, line + size, &texts);
        else if (!has_reading)
            append_reading(out, template, sg_problem_asset(problem, "assets/layout.txt"));
        has_reading |= line[0] == '@';
    }
}
