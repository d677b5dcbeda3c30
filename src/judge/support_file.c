#include "judge/support_file.h"

#include "judge/guess.h"
#include "text/path.h"
#include "text/unicode.h"

enum { NAME_SIZE = 256 };

/* `words` ends with NULL. */
static bool has_any(const char *text, const char *const *words)
{
    while (*words && !strstr(text, *words))
        words++;
    return *words != NULL;
}

#define HAS_ANY(text, ...) has_any(text, (const char *const[]){__VA_ARGS__, NULL})

static bool looks_like_program(const sg_buffer *source)
{
    const char *text = sg_buffer_text(source);
    bool is_utf16 = strlen(text) < source->size;
    return is_utf16 || HAS_ANY(text, "main(", "main (") ||
           (HAS_ANY(text, "input", "stdin", "open(", "read", "scanf", "cin") &&
            HAS_ANY(text, "print", "stdout", "write", "console.", "cout"));
}

/* An English title does not count, since it may as well name a class: Gear.java, Shark.java. */
static bool names_problem(const char *file_name)
{
    const sangeo_problem *problem = sg_guess_problem(file_name).problem;
    bool is_ascii = true;
    for (const char *at = file_name; *at; at++)
        is_ascii &= (unsigned char)*at < 0x80;
    return problem && (!is_ascii || strstr(file_name, problem->id));
}

bool sg_is_support_file(const char *path, const sg_buffer *source)
{
    char name[NAME_SIZE];
    sg_buffer folded = sg_buffer_over(name, sizeof name);
    sg_append_folded(&folded, sg_base_name(path));
    bool named_as_solution = names_problem(sg_base_name(path)) || HAS_ANY(name, "main", "sol");
    bool named_as_support = HAS_ANY(name, "util", "helper", "common", "template", "conftest");
    if (named_as_solution != named_as_support)
        return named_as_support;
    return !looks_like_program(source);
}
