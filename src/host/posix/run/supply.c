#include "host/posix/run/supply.h"

#include "host/posix/program/build.h"
#include "host/posix/run/crash.h"
#include "host/posix/run/runner.h"
#include "host/posix/run/supplied_files.h"
#include "host/posix/source/search.h"

#include <string.h>

/* One that read its standard input has at most looked for an input file, and done without. */
static bool may_want_file(const sg_program *program, const sg_result *failure)
{
    if (sg_is_ready_command(program) || program->supplied.hooked || failure->ending == SG_CANCELLED)
        return false;
    bool printed_elsewhere = failure->ending >= SG_SIGNALLED && sg_is_blank(&failure->output);
    return (!failure->read_input || printed_elsewhere) &&
           sg_source_mentions(&program->source, program->language->file_words);
}

/* Notes the files that a run used in place of its streams, and returns whether there were any. */
static bool note_files(sg_program *program, const char *folder, const sg_result *result)
{
    char name[SG_FILE_NAME_SIZE];
    bool reads = sg_find_input_file(folder, name);
    if (reads)
        sg_add_note(program, SG_INPUT_FILE_NOTE, SG_MSG("note.input-file", name));
    bool writes = sg_is_blank(&result->output) && sg_find_output_file(folder, name);
    if (writes)
        sg_add_note(program, SG_OUTPUT_FILE_NOTE, SG_MSG("note.output-file", name));
    return reads || writes;
}

/* Then the file was not what it lacked: it crashed before it came to its standard input. */
static bool crashes_alike(const sg_program *program, const sg_result *one, const sg_result *other)
{
    sg_crash first;
    sg_crash second;
    return sg_find_crash(program->host, program, one, &first) &&
           sg_find_crash(program->host, program, other, &second) && first.line == second.line &&
           strcmp(first.cause, second.cause) == 0;
}

static bool uses_files(sg_program *program, const sg_buffer *input, sg_allowance allowance,
                       const sg_result *failure)
{
    sg_error ignored;
    sg_result result = {0};
    sg_runner *runner = sg_open_runner(program->host, program, &ignored);
    bool uses =
        runner &&
        sg_run_program(program->host, runner, input, allowance, SG_FRESH, &result, &ignored) &&
        result.ending != SG_CANCELLED &&
        (failure->read_input || !crashes_alike(program, failure, &result)) &&
        note_files(program, sg_runner_folder(runner), &result) &&
        sg_check_program(program, &ignored);
    sg_close_runner(program->host, runner);
    sg_result_free(&result);
    return uses;
}

sg_program *sg_supply_files(void *user, const sg_program *program, const sg_buffer *input,
                            sg_allowance allowance, const sg_result *failure)
{
    if (!may_want_file(program, failure))
        return NULL;
    sg_supplied trial = {.hooked = true, .input = !failure->read_input};
    sg_program *hooked = sg_build_with_files(program, trial);
    if (hooked && uses_files(hooked, input, allowance, failure)) {
        /* Also if this run wrote no answer, since it may have crashed before that. */
        hooked->supplied.output = true;
        return hooked;
    }
    sg_free_program(user, hooked);
    return NULL;
}
