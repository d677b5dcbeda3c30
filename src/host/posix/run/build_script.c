/* Python, PyPy and Node.js: a check of the syntax, and the interpreter behind any shim. */
#include "host/posix/run/compiler.h"

#include <string.h>
#include <unistd.h>

/* A version manager's script may take 100 ms to start the real interpreter, which names itself. */
static void take_real_tool(sg_program *program, sg_buffer *printed)
{
    sg_error ignored;
    sg_buffer_truncate(printed, strcspn(sg_buffer_text(printed), "\n"));
    if (*sg_buffer_text(printed) == '/' && access(printed->data, X_OK) == 0)
        (void)sg_join_path(program->tool, "", printed->data, &ignored);
}

static bool check_with(sg_program *program, char *const *arguments, sg_error *error)
{
    sg_strings command = {0};
    sg_buffer printed = {0};
    SG_ADD_STRINGS(&command, program->tool);
    sg_add_strings(&command, arguments);
    bool ran = sg_run_compiler(program, &command, &printed, error);
    take_real_tool(program, &printed);
    sg_buffer_free(&printed);
    sg_strings_free(&command);
    return ran;
}

bool sg_build_python(sg_program *program, sg_error *error)
{
    /* In a folder of their own, or the program could import them. */
    if (!sg_write_copy(program, "main.py", error) ||
        !sg_write_asset(program, "check_syntax.py", "tools/check_syntax.py", error) ||
        !sg_write_asset(program, "warm_host.py", "tools/warm_host.py", error) ||
        !check_with(program,
                    (char *[]){"-W", "ignore", "tools/check_syntax.py", program->copy, NULL},
                    error))
        return false;
    SG_ADD_STRINGS(&program->command, program->tool, "-W", "ignore", program->copy);
    SG_ADD_STRINGS(&program->warm_command, program->tool, "-W", "ignore");
    sg_add_string(&program->warm_command, "%s/tools/warm_host.py", program->folder);
    SG_ADD_STRINGS(&program->warm_command, program->copy);
    return true;
}

static bool check_node_file(sg_program *program, const char *name, sg_error *error)
{
    return sg_write_copy(program, name, error) &&
           check_with(program, (char *[]){"--check", program->copy, NULL}, error);
}

/* The rest of what Node.js prints is its own stack. */
static void keep_syntax_error(sg_buffer *text)
{
    const char *stack = strstr(sg_buffer_text(text), "\n    at ");
    if (stack)
        sg_buffer_truncate(text, (size_t)(stack + 1 - text->data));
}

bool sg_build_node(sg_program *program, sg_error *error)
{
    if (!check_with(program, (char *[]){"-p", "process.execPath", NULL}, error) ||
        !check_node_file(program, "main.cjs", error))
        return false;
    static const char *const of_modules[] = {"import", "export", "await", NULL};
    if (program->compile_error.size > 0 &&
        sg_source_mentions(&program->source, SG_NODE, of_modules) &&
        !check_node_file(program, "main.mjs", error))
        return false;
    keep_syntax_error(&program->compile_error);
    SG_ADD_STRINGS(&program->command, program->tool, "--stack-size=65536", program->copy);
    return true;
}
