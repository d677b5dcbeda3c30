#include "cli/console.h"
#include "export/formats.h"
#include "export/markup.h"
#include "export/starter.h"
#include "host/posix/os/files.h"
#include "text/shell.h"

static void note_kept(void *call, const char *path)
{
    cli_note(call, SG_MSG("new.kept", path));
}

static bool put_files(sg_export *export, sg_language language, sangeo_locale locale)
{
    const sg_folder *folder = &export->folder;
    sg_buffer statement = {0};
    sg_buffer starter = {0};
    sg_append_starter(&starter, export->problem, language, locale);
    bool ok = sg_append_statement(&statement, export->problem, locale, SG_FOR_PRACTICE,
                                  sg_write_markdown, folder->error) &&
              sg_put_file(folder, "README.md", &statement) &&
              sg_put_file(folder, sg_starter_name(language), &starter) &&
              sg_put_oj(export, SG_EXAMPLES);
    sg_buffer_free(&statement);
    sg_buffer_free(&starter);
    return ok;
}

static int report(const cli_call *call, const char *folder, sg_language language)
{
    sg_buffer result = {0};
    sg_append_message(&result, cli_messages(call),
                      SG_MSG("new.done", folder, sg_starter_name(language)));
    sg_append_text(&result, "  ");
    sg_append_shell_word(&result, call->self);
    sg_append_printf(&result, " judge %s/%s%s --watch\n", folder, sg_starter_name(language),
                     language == SG_PYPY ? " --lang pypy" : "");
    return cli_finish(call, &result, CLI_DONE);
}

static int run(const cli_call *call)
{
    sg_error error;
    const sangeo_problem *problem = cli_find_problem(call->operands[0], &error);
    if (!problem || !cli_require(call, OPT_LANG, &error))
        return cli_fail(call, &error);
    char array[SG_PATH_SIZE];
    sg_buffer path = sg_buffer_over(array, sizeof array);
    sg_append_printf(&path, "%s-%s", problem->id, problem->name);
    sg_export export = {problem, .folder = {array, SG_FILL, note_kept, (void *)call, &error}};
    sg_language language = (sg_language)call->values[OPT_LANG].integer;
    if (!put_files(&export, language, call->locale))
        return cli_fail(call, &error);
    return report(call, array, language);
}

const cli_command cli_new = {
    .name = "new",
    .usage = {"PROBLEM --lang L"},
    .examples = {"23290 --lang python", "baby-shark --lang java"},
    .operands = {CLI_PROBLEM},
    .min_operands = 1,
    .max_operands = 1,
    .options = CLI_TAKES(OPT_LANG),
    .run = run,
};
