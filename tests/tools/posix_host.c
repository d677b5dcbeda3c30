/* Shows what the POSIX host does that no command prints.
 *
 *     posix_host installs            each language's line for Homebrew
 *     posix_host SOURCE EDIT INPUT   runs a source and supplies its files; then builds the text
 *                                    EDIT like it, and runs that warm and as each variant */
#include "languages/names.h"

#include <stdio.h>
#include <string.h>

static const sg_allowance roomy = {.time_ms = 10000, .memory_kb = 1 << 20, .output_bytes = 1 << 20};

static void print_run(const sg_host *host, const char *label, const sg_program *program,
                      const sg_buffer *input, sg_start start, sg_result *result)
{
    sg_error error;
    sg_runner *runner = program ? host->open_runner(host->user, program, &error) : NULL;
    if (runner && host->run(host->user, runner, input, roomy, start, result, &error)) {
        const sg_program_info *info = host->describe(host->user, program);
        const char *output = sg_buffer_text(&result->output);
        printf("%s %s %s [%.*s]", label, info->language->id, result->warm ? "warm" : "fresh",
               (int)strcspn(output, "\n"), output);
        for (size_t i = 0; i < info->note_count; i++)
            printf(" %s", info->notes[i].id);
        putchar('\n');
    }
    host->close_runner(host->user, runner);
}

static void print_edit(const sg_host *host, const sg_program *like, const char *text,
                       const sg_buffer *input)
{
    sg_error error;
    sg_result result = {0};
    sg_build_request request = {.text = text, .like = like};
    sg_program *edit = host->build(host->user, &request, &error);
    print_run(host, "edit", edit, input, SG_WARM, &result);
    for (int kind = SG_CHECKED_BUILD; edit && kind <= SG_OTHER_RUNTIME; kind++) {
        sg_program *variant = host->build_variant(host->user, edit, (sg_variant)kind);
        print_run(host, "variant", variant, input, SG_FRESH, &result);
        host->free_program(host->user, variant);
    }
    host->free_program(host->user, edit);
    sg_result_free(&result);
}

static void print_runs(const sg_host *host, const char *path, const char *edit, const char *given)
{
    sg_error error;
    sg_buffer input = {0};
    sg_result result = {0};
    sg_append_text(&input, given);
    sg_program *program = host->build(host->user, &(sg_build_request){.path = path}, &error);
    print_run(host, "source", program, &input, SG_FRESH, &result);
    sg_program *supplied =
        program ? host->supply_files(host->user, program, &input, roomy, &result) : NULL;
    print_run(host, "supplied", supplied, &input, SG_WARM, &result);
    if (supplied)
        print_edit(host, supplied, edit, &input);
    host->free_program(host->user, supplied);
    host->free_program(host->user, program);
    sg_result_free(&result);
    sg_buffer_free(&input);
}

int main(int argc, char **argv)
{
    if (sg_is_helper_call(argc, argv))
        return sg_helper_main(argv);
    if (argc == 2) {
        for (const sg_language *const *language = sg_languages; *language; language++)
            printf("%s %s\n", (*language)->terms.id, (*language)->tool.with_brew);
        return 0;
    }
    sg_host host;
    sg_error error;
    if (argc != 4 || !sg_open_posix_host(&host, sg_languages, &error))
        return 2;
    print_runs(&host, argv[1], argv[2], argv[3]);
    sg_close_posix_host(&host);
    return 0;
}
