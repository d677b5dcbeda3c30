#include "host/posix/run/toolchain.h"

#include "host/posix/run/compiler.h"
#include "host/posix/run/environment.h"

#include <stdio.h>
#include <string.h>

enum { MAX_QUOTED = 200 };

#define TINY_PYTHON "print(int(input()))\n"

static const struct {
    const char *source, *version_flag;
} tiny[SG_LANGUAGE_COUNT] = {
    [SG_C] = {"#include <stdio.h>\n"
              "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }\n",
              "--version"},
    [SG_CPP] = {"#include <cstdio>\n"
                "int main() { int *n = new int; scanf(\"%d\", n); printf(\"%d\\n\", *n); }\n",
                "--version"},
    [SG_JAVA] = {"public class Main { public static void main(String[] a) {\n"
                 "System.out.println(new java.util.Scanner(System.in).nextInt()); } }\n",
                 "-version"},
    [SG_PYTHON] = {TINY_PYTHON, "--version"},
    [SG_PYPY] = {TINY_PYTHON, "--version"},
    [SG_KOTLIN] = {"fun main() = println(readLine())\n", "-version"},
    [SG_NODE] = {"console.log(Number(require('fs').readFileSync(0)));\n", "--version"},
};

const char *sg_tiny_source(sg_language language)
{
    return tiny[language].source;
}

bool sg_fail_toolchain(sg_error *error, sg_language language, const char *printed)
{
    char line[MAX_QUOTED];
    printed += strspn(printed, " \n");
    (void)snprintf(line, sizeof line, "%.*s", (int)strcspn(printed, "\n"), printed);
    return sg_fail(error, SANGEO_IO_ERROR,
                   SG_MSG("run.broken-toolchain", sg_language_title(language), line,
                          sg_install_line(language)));
}

static bool echoes(const sg_program *program, sg_error *error)
{
    static const sg_limits roomy = {.time_ms = 5000, .memory_mb = 512};
    static const char number[] = "42\n";
    if (sg_compile_error(program))
        return sg_fail_toolchain(error, program->language, sg_compile_error(program));
    char array[sizeof number];
    sg_buffer input = sg_buffer_over(array, sizeof array);
    sg_append_text(&input, number);
    sg_result result = {0};
    sg_runner *runner = sg_runner_open(program, error);
    bool works = runner &&
                 sg_runner_run(runner, &input, sg_allowance_for(program->language, &roomy, 1),
                               SG_FRESH, &result, error) &&
                 ((result.ending == SG_EXITED && sg_buffer_equal(&result.output, &input)) ||
                  sg_fail_toolchain(error, program->language, sg_buffer_text(&result.errors)));
    sg_runner_close(runner);
    sg_result_free(&result);
    return works;
}

/* The first word that is like "12.2.0" or "v20.1", outside brackets and warnings. */
static void find_version(const char *text, char version[SG_VERSION_SIZE])
{
    int brackets = 0;
    for (const char *at = text; *at && !*version; at++) {
        brackets += (*at == '(') - (*at == ')');
        size_t size = strspn(at, "0123456789.");
        bool starts_word = at == text || at[-1] == ' ' || at[-1] == 'v';
        if (brackets == 0 && starts_word && size > 2 && *at != '.' && memchr(at, '.', size))
            (void)snprintf(version, SG_VERSION_SIZE, "%.*s", (int)size, at);
    }
}

static void ask_version(const sg_program *program, char version[SG_VERSION_SIZE])
{
    sg_strings command = {0};
    sg_result result = {0};
    sg_error ignored;
    SG_ADD_STRINGS(&command, program->tool, tiny[program->language].version_flag);
    if (sg_run_tool(program, &command, &result, &ignored)) {
        find_version(sg_buffer_text(&result.output), version);
        find_version(sg_buffer_text(&result.errors), version);
    }
    sg_result_free(&result);
    sg_strings_free(&command);
}

void sg_examine_toolchain(sg_workspace *workspace, sg_language language, sg_toolchain *toolchain)
{
    *toolchain = (sg_toolchain){.condition = SG_MISSING};
    sg_error *trouble = &toolchain->trouble;
    if (!sg_find_toolchain(language, toolchain->tool, trouble))
        return;
    sg_program *program =
        sg_program_from_text(workspace, "tiny", language, sg_tiny_source(language), trouble);
    toolchain->condition = program && echoes(program, trouble) ? SG_WORKING : SG_BROKEN;
    if (program)
        ask_version(program, toolchain->version);
    if (toolchain->condition == SG_WORKING) {
        sg_program *sanitized = sg_program_sanitized(program, trouble);
        toolchain->sanitizers = sanitized && echoes(sanitized, trouble);
        sg_program_free(sanitized);
    }
    sg_program_free(program);
}
