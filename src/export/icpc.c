/* The legacy ICPC problem package, which DOMjudge and Kattis load. */
#include "export/formats.h"
#include "export/markup.h"
#include "export/statement_page.h"
#include "export/validator.h"
#include "export/wrong_edits.h"
#include "host/posix/os/files.h"
#include "host/run_result.h"

#include <stdlib.h>

/* A package has one memory limit for all languages, and a JVM needs this much to start. */
enum { LEAST_MEMORY_MB = 256 };

typedef struct {
    sg_export *export;
    size_t largest_answer;
} package;

static bool put_case(void *user, const sg_solved_case *solved)
{
    package *icpc = user;
    char array[SG_PATH_SIZE];
    sg_buffer stem = sg_buffer_over(array, sizeof array);
    sg_append_printf(&stem, "data/%s/%03zu-%s", solved->example ? "sample" : "secret",
                     solved->number, solved->name);
    icpc->largest_answer = SG_MAX(icpc->largest_answer, solved->answer.size);
    icpc->export->cases++;
    return sg_put_case(&icpc->export->folder, array, "ans", solved);
}

static int memory_for_every_language(const sg_limits *limits)
{
    return SG_MAX(SG_MAX(limits->memory_mb, limits->managed_memory_mb), LEAST_MEMORY_MB);
}

/* An archive knows a problem by this, so it must never change. It is of version 8, whose bits are
 * the maker's choice: a random part for all of sangeo, and then the problem's number. */
static void append_uuid(sg_buffer *text, const sangeo_problem *problem)
{
    sg_append_printf(text, "uuid: 7c1e5b92-4d3a-8f60-a7b4-%012ld\n", strtol(problem->id, NULL, 10));
}

/* A package has one limit for all languages, and a JVM can spend much of a second on starting. */
static int package_time_ms(const sg_limits *limits)
{
    int most = SG_MAX(limits->time_ms, 1000);
    for (int i = 0; i < SG_MAX_LANGUAGE_LIMITS; i++)
        most = SG_MAX(most, limits->languages[i].time_ms);
    return most;
}

static bool put_metadata(const sg_export *export, size_t largest_answer)
{
    const sangeo_problem *problem = export->problem;
    sg_buffer text = {0};
    sg_append_printf(&text, "name: \"%s\"\n", sangeo_problem_title(problem, SANGEO_ENGLISH));
    append_uuid(&text, problem);
    sg_append_printf(&text,
                     "source: sangeo\n"
                     "license: educational\n"
                     "rights_owner: The sangeo authors\n"
                     "limits:\n"
                     "  memory: %d\n"
                     "  output: %zu\n",
                     memory_for_every_language(&problem->limits),
                     sg_output_allowance(largest_answer) >> 20);
    if (!sg_put_and_free(&export->folder, "problem.yaml", &text))
        return false;
    sg_append_printf(&text, "%g\n", package_time_ms(&problem->limits) / 1000.0);
    return sg_put_and_free(&export->folder, ".timelimit", &text);
}

/* The Korean one is an attachment, since a statement cannot load the LaTeX package for Hangul. */
static bool put_statements(const sg_export *export)
{
    const sangeo_problem *problem = export->problem;
    const sg_folder *folder = &export->folder;
    sg_buffer english = {0};
    sg_buffer korean = {0};
    sg_write_latex(&english,
                   (sg_part){SG_PART_TITLE, NULL, sangeo_problem_title(problem, SANGEO_ENGLISH)});
    sg_write_markdown(&korean,
                      (sg_part){SG_PART_TITLE, NULL, sangeo_problem_title(problem, SANGEO_KOREAN)});
    bool ok = sg_append_statement(&english, problem, SANGEO_ENGLISH, SG_FOR_CONTEST, sg_write_latex,
                                  folder->error) &&
              sg_append_statement(&korean, problem, SANGEO_KOREAN, SG_FOR_CONTEST,
                                  sg_write_markdown, folder->error) &&
              sg_put_file(folder, "problem_statement/problem.en.tex", &english) &&
              sg_put_file(folder, "attachments/statement.ko.md", &korean);
    sg_buffer_free(&english);
    sg_buffer_free(&korean);
    return ok;
}

static bool put_page(const sg_export *export)
{
    sg_buffer page = {0};
    bool ok = sg_append_statement_page(&page, export->problem, export->folder.error) &&
              sg_put_file(&export->folder, "problem.html", &page);
    sg_buffer_free(&page);
    return ok;
}

static bool put_submissions(const sg_export *export)
{
    const char *solution = sg_problem_asset(export->problem, "solution.c");
    const char *rest = sg_problem_asset(export->problem, "assets/wrong-edits.txt");
    sg_buffer source = {0};
    sg_append_text(&source, solution);
    bool ok = sg_put_and_free(&export->folder, "submissions/accepted/solution.c", &source);
    for (sg_wrong_edit edit; ok && sg_next_wrong_edit(&rest, &edit);) {
        char array[SG_PATH_SIZE];
        sg_buffer name = sg_buffer_over(array, sizeof array);
        sg_append_printf(&name, "submissions/wrong_answer/%s.c", edit.name);
        sg_append_wrong_solution(&source, solution, &edit);
        ok = sg_put_and_free(&export->folder, array, &source);
    }
    return ok;
}

static bool put_validator(const sg_export *export)
{
    sg_buffer source = {0};
    sg_append_validator(&source, export->problem);
    return sg_put_and_free(&export->folder, "input_validators/validate.c", &source);
}

bool sg_put_icpc(sg_export *export)
{
    package icpc = {export, 0};
    return sg_visit_cases(export->problem, SG_ALL_CASES, put_case, &icpc, export->folder.error) &&
           put_metadata(export, icpc.largest_answer) && put_statements(export) &&
           put_page(export) && put_submissions(export) && put_validator(export);
}
