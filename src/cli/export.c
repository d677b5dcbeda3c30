#include "cli/console.h"
#include "export/formats.h"

#include <string.h>

static bool put_whole_oj(sg_export *export)
{
    return sg_put_oj(export, SG_ALL_CASES);
}

/* In the order of --format's choices. */
static bool (*const formats[])(sg_export *export) = {sg_put_icpc, put_whole_oj, sg_put_cph};

static bool is_package_name(const char *path)
{
    size_t end = strlen(path);
    while (end > 0 && path[end - 1] == '/')
        end--;
    size_t start = end;
    while (start > 0 && strchr("abcdefghijklmnopqrstuvwxyz0123456789", path[start - 1]))
        start--;
    return start == 0 || path[start - 1] == '/';
}

static int report(const cli_call *call, const sg_export *export, bool is_package)
{
    if (is_package && !is_package_name(export->folder.path))
        cli_note(call, SG_MSG("export.package-name"));
    if (export->cases_left_out)
        cli_note(call, SG_MSG("export.left-out", export->cases_left_out, SG_LARGEST_CPH_CASE_MIB));
    sg_buffer result = {0};
    sg_append_message(
        &result, cli_messages(call),
        SG_MSG("export.done", export->cases, export->problem->id, export->folder.path));
    return cli_finish(call, &result, CLI_DONE);
}

static int run(const cli_call *call)
{
    sg_error error;
    const sangeo_problem *problem = cli_find_problem(call->operands[0], &error);
    if (!problem || !cli_require(call, OPT_FORMAT, &error))
        return cli_fail(call, &error);
    bool (*put)(sg_export *) = formats[call->values[OPT_FORMAT].integer];
    const char *path = call->operands[1];
    sg_export survey = {problem, .folder = {path, SG_SURVEY, .error = &error}};
    sg_export export = {problem, .folder = {path, SG_FILL, .error = &error}};
    if (!put(&survey) || !put(&export))
        return cli_fail(call, &error);
    return report(call, &export, put == sg_put_icpc);
}

const cli_command cli_export = {
    .name = "export",
    .usage = {"PROBLEM DIR --format icpc|oj|cph"},
    .examples = {"16236 contest/babyshark --format icpc", "23290 . --format oj",
                 "gears cases --format cph"},
    .operands = {CLI_PROBLEM, CLI_FOLDER},
    .min_operands = 2,
    .max_operands = 2,
    .options = CLI_TAKES(OPT_FORMAT),
    .run = run,
};
