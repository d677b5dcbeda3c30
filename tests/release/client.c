/* A program written against the released header, which calls each of its functions. */
#include <sangeo.h>

#include <stdio.h>
#include <string.h>

static ptrdiff_t read_byte(void *user, char *bytes, size_t capacity)
{
    const char **rest = user;
    if (**rest == '\0' || capacity == 0)
        return 0;
    *bytes = *(*rest)++;
    return 1;
}

static bool write_file(void *file, const char *bytes, size_t size)
{
    return file && fwrite(bytes, 1, size, file) == size;
}

static void show(const char *call, sangeo_status status, const sangeo_context *context)
{
    size_t size;
    const char *output = sangeo_output(context, &size);
    printf("%s: status %d, error %d at %ld:%ld, notes %zu %d, output %zu [%s]\n", call, (int)status,
           *sangeo_error(context) != '\0', sangeo_error_line(context), sangeo_error_column(context),
           sangeo_note_count(context), *sangeo_note(context, 0) != '\0', size, output);
}

static void use_texts(sangeo_context *context, const char *pasted)
{
    show("lenient", sangeo_validate(context, pasted, strlen(pasted), SANGEO_LENIENT), context);
    show("strict", sangeo_validate(context, pasted, strlen(pasted), SANGEO_STRICT), context);
    show("solve", sangeo_solve(context, pasted, strlen(pasted)), context);
    show("cut short", sangeo_solve(context, pasted, strlen(pasted) / 2), context);
    show("unknown mistake", sangeo_use_model(context, "absent"), context);
    show("mistake", sangeo_use_model(context, "score-north"), context);
    show("mistaken", sangeo_solve(context, pasted, strlen(pasted)), context);
    show("model", sangeo_use_model(context, NULL), context);
    show("generate", sangeo_generate(context, 1, SANGEO_TINY), context);
}

static void use_streams(sangeo_context *context, const char *input)
{
    const char *rest = input;
    sangeo_source source = {read_byte, (void *)&rest};
    show("validate stream", sangeo_validate_stream(context, source, SANGEO_LENIENT), context);
    rest = input;
    show("solve stream", sangeo_solve_stream(context, source, (sangeo_sink){write_file, stdout}),
         context);
    rest = input;
    show("failed sink", sangeo_solve_stream(context, source, (sangeo_sink){write_file, NULL}),
         context);
}

int main(void)
{
    static const char pasted[] = "Input:\n10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1\n";
    const sangeo_problem *problem = sangeo_find("gears");
    sangeo_context *context = problem ? sangeo_open(problem, SANGEO_ENGLISH) : NULL;
    if (!context || !*sangeo_version() || !sangeo_problem_at(sangeo_problem_count() - 1) ||
        sangeo_problem_at(sangeo_problem_count()))
        return 1;
    printf("%s %s %s %d ms %d MB\n", sangeo_problem_id(problem), sangeo_problem_name(problem),
           sangeo_problem_title(problem, SANGEO_KOREAN), sangeo_problem_time_limit_ms(problem),
           sangeo_problem_memory_limit_mb(problem));
    use_texts(context, pasted);
    use_streams(context, pasted);
    sangeo_close(context);
    return 0;
}
