#include "host/posix/checkup.h"

#include "host/posix/program/build.h"
#include "host/posix/program/tools.h"

static bool echoes(const sg_host *host, const sg_program *program, sg_error *error)
{
    static const sg_limits roomy = {.time_ms = 5000, .memory_mb = 512};
    static const char number[] = "42\n";
    const sg_language *language = program->language;
    if (sg_has_compile_error(program))
        return sg_fail_toolchain(error, language, program->compile_error.data);
    char array[sizeof number];
    sg_buffer input = sg_buffer_over(array, sizeof array);
    sg_append_text(&input, number);
    sg_result result = {0};
    sg_allowance allowance = sg_allowance_under(&language->terms, &roomy, 1);
    sg_runner *runner = host->open_runner(host->user, program, error);
    bool works = runner &&
                 host->run(host->user, runner, &input, allowance, SG_FRESH, &result, error) &&
                 ((result.ending == SG_EXITED && sg_buffer_equal(&result.output, &input)) ||
                  sg_fail_toolchain(error, language, sg_buffer_text(&result.errors)));
    host->close_runner(host->user, runner);
    sg_result_free(&result);
    return works;
}

static bool checked_build_echoes(const sg_host *host, const sg_program *program)
{
    sg_error ignored;
    sg_program *checked = host->build_variant(host->user, program, SG_CHECKED_BUILD);
    bool works = checked && echoes(host, checked, &ignored);
    host->free_program(host->user, checked);
    return works;
}

void sg_examine_toolchain(const sg_host *host, const sg_language *language, sg_toolchain *toolchain)
{
    *toolchain = (sg_toolchain){language, .condition = SG_MISSING};
    sg_error *trouble = &toolchain->trouble;
    if (!sg_find_toolchain(language, toolchain->tool, trouble))
        return;
    sg_program *program = sg_build_tiny(host->user, language, trouble);
    toolchain->condition = program && echoes(host, program, trouble) ? SG_WORKING : SG_BROKEN;
    if (program)
        sg_ask_version(program, toolchain->version);
    toolchain->checked_build_fails = toolchain->condition == SG_WORKING &&
                                     language->has_checked_build &&
                                     !checked_build_echoes(host, program);
    host->free_program(host->user, program);
}
