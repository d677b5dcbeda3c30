/* A ready command. Like any program it runs in a scratch folder, so what it names in the working
 * folder is linked there: its words keep their meaning, also inside a string for a shell. */
#include "host/posix/run/build.h"
#include "host/posix/run/environment.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SEPARATORS " \t\n\"';|&<>()=:,"

enum { MAX_SCRIPT_SIZE = 16 * 1024 };

static void link_if_there(sg_program *program, const char *here, const char *name, size_t size)
{
    char path[SG_PATH_SIZE];
    bool is_dots = size <= 2 && strspn(name, ".") >= size;
    if (!is_dots && snprintf(path, sizeof path, "%s/%.*s", here, (int)size, name) < SG_PATH_SIZE &&
        access(path, F_OK) == 0)
        SG_ADD_STRINGS(&program->links, path);
}

static void link_first_part(sg_program *program, const char *here, const char *path, size_t size)
{
    for (; size > 2 && strncmp(path, "./", 2) == 0; size -= 2)
        path += 2;
    link_if_there(program, here, path, SG_MIN(size, strcspn(path, "/")));
}

static void link_what_is_named(sg_program *program, const char *here, const char *text)
{
    for (const char *at = text; *(at += strspn(at, SEPARATORS)); at += strcspn(at, SEPARATORS))
        link_first_part(program, here, at, strcspn(at, SEPARATORS));
}

/* A shell script that starts the real program names files too. */
static void link_for_script(sg_program *program, const char *here, const char *path)
{
    sg_buffer text = {0};
    sg_error ignored;
    if (sg_is_regular_file(path) && sg_read_file(path, MAX_SCRIPT_SIZE, &text, &ignored)) {
        const char *script = sg_buffer_text(&text);
        const char *shell = strstr(script, "sh\n");
        const char *dot = strrchr(path, '.');
        if ((dot && strcmp(dot, ".sh") == 0) ||
            (strncmp(script, "#!", 2) == 0 && shell && shell + 2 == strchr(script, '\n')))
            link_what_is_named(program, here, script);
    }
    sg_buffer_free(&text);
}

static void add_argument(sg_program *program, const char *here, const char *word)
{
    bool leads_up = strcmp(word, "..") == 0 || strncmp(word, "../", 3) == 0;
    if (leads_up || strcmp(word, ".") == 0 || strcmp(word, "./") == 0) {
        sg_add_string(&program->command, "%s/%s", here, word);
        return;
    }
    SG_ADD_STRINGS(&program->command, word);
    link_first_part(program, here, word, strlen(word));
    link_what_is_named(program, here, word);
    link_for_script(program, here, word);
}

static bool set_command(sg_program *program, char *const *command, sg_error *error)
{
    char here[SG_PATH_SIZE];
    if (!getcwd(here, sizeof here))
        return sg_fail_errno(error, "os.cannot-use", ".");
    if (!sg_find_tool(command[0], program->tool)) {
        bool needs_dot = !strchr(command[0], '/') && access(command[0], X_OK) == 0;
        return sg_fail(error, SANGEO_BAD_ARGUMENT,
                       needs_dot ? SG_MSG("run.command-needs-dot", command[0])
                                 : SG_MSG("run.no-command", command[0], sg_errno_arg(errno)));
    }
    SG_ADD_STRINGS(&program->command, program->tool);
    link_for_script(program, here, program->tool);
    for (char *const *word = command + 1; *word; word++)
        add_argument(program, here, *word);
    /* For `java Main` and `python3 -m main`, which look in the working folder unasked. */
    if (program->language == SG_JAVA)
        sg_add_string(&program->variables, "CLASSPATH=%s", here);
    if (command[1] && strcmp(command[1], "-m") == 0)
        sg_add_string(&program->variables, "PYTHONPATH=%s", here);
    program->shares_libraries = program->language == SG_NO_LANGUAGE || program->language == SG_C ||
                                program->language == SG_CPP;
    return sg_check_strings(&program->command, error) && sg_check_strings(&program->links, error) &&
           sg_check_strings(&program->variables, error);
}

sg_program *sg_program_from_command(sg_workspace *workspace, char *const *command,
                                    sg_language language, sg_error *error)
{
    language = language == SG_NO_LANGUAGE ? sg_language_of_command(command) : language;
    sg_program *program = sg_new_program(workspace, language, error);
    if (program && set_command(program, command, error))
        return program;
    sg_program_free(program);
    return NULL;
}
