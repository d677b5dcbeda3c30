#include "export/statement_page.h"

#include "export/cases.h"
#include "export/markup.h"

enum { CAPTION_SIZE = 128 };

typedef struct {
    sg_buffer *out;
    const sangeo_problem *problem;
    sangeo_locale locale;
} section;

static void append_part(const section *to, sg_part_kind kind, const char *label, const char *text)
{
    sg_write_html(to->out, (sg_part){kind, label, text});
}

static void append_sample(const section *to, sg_message caption, const sg_buffer *sample)
{
    char array[CAPTION_SIZE];
    sg_buffer label = sg_buffer_over(array, sizeof array);
    sg_append_message(&label, sg_problem_messages(to->problem, to->locale), caption);
    append_part(to, SG_PART_SAMPLE, array, sg_buffer_text(sample));
}

static bool append_example(void *to, const sg_solved_case *solved)
{
    append_sample(to, SG_MSG("statement.sample-input", solved->number), &solved->input);
    append_sample(to, SG_MSG("statement.sample-output", solved->number), &solved->answer);
    return true;
}

static bool append_section(section to, const char *language, sg_error *error)
{
    sg_append_printf(to.out, "<article id=\"%s\" lang=\"%s\">\n", language, language);
    append_part(&to, SG_PART_TITLE, NULL, sangeo_problem_title(to.problem, to.locale));
    if (!sg_append_statement(to.out, to.problem, to.locale, SG_FOR_CONTEST, sg_write_html, error))
        return false;
    append_part(&to, SG_PART_HEADING, NULL,
                sg_text(sg_problem_messages(to.problem, to.locale), "heading.examples"));
    bool ok = sg_visit_cases(to.problem, SG_EXAMPLES, append_example, &to, error);
    sg_append_text(to.out, "</article>\n");
    return ok;
}

bool sg_append_statement_page(sg_buffer *out, const sangeo_problem *problem, sg_error *error)
{
    sg_append_printf(
        out,
        "<!doctype html>\n<html lang=\"ko\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>%s</title>\n<style>\n"
        "body { max-width: 48em; margin: auto; padding: 1em; font: 1em/1.6 sans-serif }\n"
        "pre { padding: 0.5em; border: 1px solid #8888; overflow-x: auto }\n"
        "</style>\n</head>\n<body>\n"
        "<nav><a href=\"#ko\">한국어</a> · <a href=\"#en\" lang=\"en\">English</a></nav>\n",
        problem->id);
    bool ok = append_section((section){out, problem, SANGEO_KOREAN}, "ko", error) &&
              append_section((section){out, problem, SANGEO_ENGLISH}, "en", error);
    sg_append_text(out, "</body>\n</html>\n");
    return ok && sg_check_buffer(out, error);
}
