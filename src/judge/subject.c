#include "judge/subject.h"

bool sg_run_subject(const sg_subject *subject, sg_runner *runner, const sg_buffer *input,
                    sg_allowance allowance, sg_start start, sg_result *result, sg_error *error)
{
    const sg_host *host = subject->host;
    if (!host->run(host->user, runner, input, allowance, start, result, error))
        return false;
    if (subject->answer_rule)
        sg_keep_answer(subject->answer_rule, &result->output);
    return sg_check_buffer(&result->output, error);
}

sg_program *sg_build_copy(const sg_subject *subject, const char *path, const char *source)
{
    const sg_host *host = subject->host;
    sg_build_request request = {
        .path = path, .text = source, .language = subject->language->id, .like = subject->program};
    sg_error ignored;
    sg_program *program = host->build(host->user, &request, &ignored);
    if (!program || !host->describe(host->user, program)->compile_error)
        return program;
    host->free_program(host->user, program);
    return NULL;
}
