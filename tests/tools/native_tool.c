/* Makes one of the tools of a C or C++ source, and prints its reply.
 *
 *     native_tool outline SOURCE
 *     native_tool record SOURCE <REQUEST
 *     native_tool edit SOURCE SWITCHED <REQUEST
 *
 * It exits with 1 if there is no such tool, and prints the line that installs what is missing. */
#include "host/posix/host.h"
#include "host/posix/os/files.h"
#include "languages/names.h"
#include "locate/tool.h"

#include <stdio.h>
#include <string.h>

enum { MAX_FILE_BYTES = 16 << 20, TIME_MS = 20000 };

static bool run(const sg_host *host, const sg_program *program, const sg_buffer *input,
                sg_result *result)
{
    sg_error error;
    sg_runner *runner = program ? host->open_runner(host->user, program, &error) : NULL;
    bool ran = runner && host->run(host->user, runner, input, sg_tool_allowance(TIME_MS), SG_FRESH,
                                   result, &error);
    host->close_runner(host->user, runner);
    return ran;
}

/* As the judge does, for a program that reads input.txt. */
static sg_program *with_files(const sg_host *host, sg_program *program)
{
    sg_result result = {0};
    sg_buffer input = {.data = "1\n", .size = 2};
    sg_program *supplied = NULL;
    if (strstr(host->describe(host->user, program)->source, ".txt") &&
        run(host, program, &input, &result))
        supplied =
            host->supply_files(host->user, program, &input, sg_tool_allowance(TIME_MS), &result);
    sg_result_free(&result);
    if (supplied)
        host->free_program(host->user, program);
    return supplied ? supplied : program;
}

static sg_program *build_tool(const sg_host *host, const sg_program *program, char **words,
                              sg_buffer *reply)
{
    if (strcmp(words[1], "record") == 0)
        return sg_build_tool(host, program, "record");
    sg_error error;
    sg_buffer switched = {0};
    sg_program *tool = words[3] && sg_read_file(words[3], MAX_FILE_BYTES, &switched, &error)
                           ? host->build_switched(host->user, program, switched.data, reply)
                           : NULL;
    sg_buffer_free(&switched);
    return tool;
}

static bool ask(const sg_host *host, const sg_program *program, char **words, sg_result *result)
{
    if (strcmp(words[1], "outline") == 0)
        return host->outline(host->user, program, host->describe(host->user, program)->source,
                             &result->output);
    sg_error error;
    sg_buffer request = {0};
    sg_program *tool = build_tool(host, program, words, &result->output);
    bool ran = sg_read_file("/dev/stdin", MAX_FILE_BYTES, &request, &error) &&
               run(host, tool, &request, result) && result->ending == SG_EXITED;
    sg_buffer_free(&request);
    host->free_program(host->user, tool);
    return ran;
}

static int serve(const sg_host *host, char **words)
{
    sg_error error;
    sg_program *program = host->build(host->user, &(sg_build_request){.path = words[2]}, &error);
    const char *trouble =
        program ? host->describe(host->user, program)->compile_error : error.text[0];
    if (trouble) {
        fputs(trouble, stderr);
        host->free_program(host->user, program);
        return 2;
    }
    sg_result result = {0};
    program = with_files(host, program);
    bool answered = ask(host, program, words, &result);
    const char *missing = host->missing_tools(host->user, program);
    fputs(missing ? missing : sg_buffer_text(&result.output), stdout);
    sg_result_free(&result);
    host->free_program(host->user, program);
    return !answered;
}

int main(int count, char **words)
{
    if (sg_is_helper_call(count, words))
        return sg_helper_main(words);
    sg_host host;
    sg_error error;
    if (count < 3 || !sg_open_posix_host(&host, sg_languages, &error))
        return 2;
    int status = serve(&host, words);
    sg_close_posix_host(&host);
    return status;
}
