#include "judge/failure_facts.h"

#include "model/input.h"

#include <stdlib.h>

static void measure_counterexample(sg_judgement *judgement)
{
    const sg_format *format = judgement->problem->format;
    sg_error ignored; /* a report then gives the size in bytes */
    void *input = sg_new_input(judgement->problem, &ignored);
    bool parsed = input && sg_parse_input(judgement->problem, &judgement->search.failure.input,
                                          input, &ignored);
    judgement->extent_count =
        parsed ? SG_MIN(sg_axis_count(format), (size_t)SG_MAX_REPORTED_AXES) : 0;
    for (size_t i = 0; i < judgement->extent_count; i++) {
        const sg_axis *axis = sg_axis_at(format, i);
        judgement->extents[i] = (sg_axis_extent){axis, sg_axis_length(format, axis, input)};
    }
    free(input);
}

void sg_describe_failure(const sg_subject *subject, sg_judgement *judgement)
{
    const sg_host *host = subject->host;
    const sg_result *result = &judgement->search.failure.result;
    sg_failure_findings *findings = &judgement->findings;
    judgement->ending = host->describe_ending(host->user, result);
    findings->has_crash = result->ending != SG_EXITED &&
                          host->find_crash(host->user, subject->program, result, &findings->crash);
    measure_counterexample(judgement);
}
