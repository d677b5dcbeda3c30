#include "export/cases.h"

#include "host/posix/os/files.h"
#include "model/input.h"
#include "model/suite.h"

bool sg_visit_cases(const sangeo_problem *problem, sg_case_choice choice, sg_case_visitor *visit,
                    void *user, sg_error *error)
{
    sg_suite suite;
    sg_solved_case solved = {0};
    bool ok = sg_suite_open(&suite, problem, error);
    for (size_t i = 0; ok && i < suite.count; i++) {
        solved.number = i + 1;
        solved.name = suite.cases[i].name;
        solved.example = suite.cases[i].recipe->example;
        if (solved.example || choice == SG_ALL_CASES)
            ok = sg_suite_build(&suite, i, &solved.input, error) &&
                 sg_solve_text(problem, &solved.input, &solved.answer, error) &&
                 visit(user, &solved);
    }
    sg_buffer_free(&solved.input);
    sg_buffer_free(&solved.answer);
    sg_suite_close(&suite);
    return ok;
}

static bool put_part(const sg_folder *folder, const char *stem, const char *extension,
                     const sg_buffer *contents)
{
    char array[SG_PATH_SIZE];
    sg_buffer name = sg_buffer_over(array, sizeof array);
    sg_append_printf(&name, "%s.%s", stem, extension);
    return sg_put_file(folder, array, contents);
}

bool sg_put_case(const sg_folder *folder, const char *stem, const char *extension,
                 const sg_solved_case *solved)
{
    return put_part(folder, stem, "in", &solved->input) &&
           put_part(folder, stem, extension, &solved->answer);
}
