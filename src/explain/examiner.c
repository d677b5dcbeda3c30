#include "explain/examiner.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

/* Effort is counted in tokens read or played. */
enum { EFFORT_OF_A_RUN = 20, STEPS_PER_EFFORT = 8, TOKENS_READ_PER_EFFORT = 4 };

bool sg_examiner_open(sg_examiner *examiner, const sangeo_problem *problem, sg_error *error)
{
    *examiner = (sg_examiner){
        .problem = problem,
        .axis_count = SG_MIN(problem->format->axis_count, SG_MAX_AXES),
        .input = sg_new_input(problem, error),
        .fields = malloc(SG_MAX_FIELDS * sizeof *examiner->fields),
    };
    sg_right_rules(&examiner->right, problem);
    return (examiner->input && examiner->fields) || sg_fail_memory(error);
}

void sg_examiner_close(sg_examiner *examiner)
{
    free(examiner->input);
    free(examiner->fields);
    sg_buffer_free(&examiner->answer);
}

static void keep_field(void *user, const sg_field *field)
{
    sg_examiner *examiner = user;
    if (examiner->field_count < SG_MAX_FIELDS)
        examiner->fields[examiner->field_count++] = *field;
}

bool sg_load(sg_examiner *examiner, const sg_buffer *text)
{
    /* A bulky text comes from the problem's own writer, so the reader may take its short cuts. */
    sg_read_options options = {SANGEO_LENIENT, NULL, NULL};
    if (text->size <= SG_BULKY_INPUT)
        options = (sg_read_options){SANGEO_STRICT, keep_field, examiner};
    examiner->field_count = 0;
    examiner->tokens = sg_count_tokens(text);
    examiner->effort += 1 + (int64_t)examiner->tokens / TOKENS_READ_PER_EFFORT;
    examiner->failed |= text->failed;
    sg_error ignored;
    return !examiner->failed && sg_read_input(examiner->problem, sg_buffer_text(text), text->size,
                                              options, examiner->input, &ignored);
}

/* 1 is smaller than -1, and that than 2. */
static int64_t magnitude_of(const sg_examiner *examiner)
{
    int64_t sum = 0;
    for (size_t i = 0; i < examiner->field_count; i++) {
        const sg_field *field = &examiner->fields[i];
        if (!field->words)
            sum += 2 * llabs(field->value) + (field->value < 0);
    }
    return sum;
}

bool sg_fields_alike(const sg_field *a, const sg_field *b)
{
    return a->name == b->name || strcmp(a->name, b->name) == 0;
}

static void collect_codes(sg_examiner *examiner, sg_traits *traits)
{
    traits->has_codes = examiner->field_count > 0 && examiner->field_count < SG_MAX_FIELDS;
    for (size_t i = 0; i < examiner->field_count; i++) {
        const sg_field *field = &examiner->fields[i];
        size_t kind = 0;
        while (kind < examiner->kind_count && !sg_fields_alike(field, &examiner->kinds[kind]))
            kind++;
        if (kind == SG_MAX_KINDS)
            continue;
        if (kind == examiner->kind_count)
            examiner->kinds[examiner->kind_count++] = *field;
        unsigned code = (unsigned)(field->value - SG_LEAST_CODE);
        traits->codes[kind] |= code < SG_CODES ? 1U << code : 0;
    }
}

bool sg_examine(sg_examiner *examiner, const sg_buffer *text, sg_traits *traits)
{
    if (!sg_load(examiner, text))
        return false;
    *traits = (sg_traits){
        .hash = sg_hash(SG_HASH_START, text->data, text->size),
        .tokens = examiner->tokens,
        .magnitude = magnitude_of(examiner),
        .right = sg_predict(examiner, &examiner->right),
    };
    collect_codes(examiner, traits);
    for (size_t i = 0; i < examiner->axis_count; i++)
        traits->lengths[i] = examiner->problem->format->axes[i].length(examiner->input);
    return !examiner->failed;
}

sg_prediction sg_predict(sg_examiner *examiner, const sg_rules *rules)
{
    sg_buffer_clear(&examiner->answer);
    sg_run run = {.answer = &examiner->answer};
    sg_outcome outcome = sg_run_model(rules, examiner->input, &run);
    examiner->failed |= examiner->answer.failed;
    examiner->effort += EFFORT_OF_A_RUN + (int64_t)examiner->tokens + run.step / STEPS_PER_EFFORT;

    sg_digest answer = sg_digest_of(&examiner->answer);
    double weight =
        (double)examiner->tokens * (double)(run.step + 1) + (double)llabs(answer.number);
    return (sg_prediction){outcome, answer, run.step, run.situations, weight};
}

bool sg_says_something(const sg_prediction *prediction)
{
    return prediction->outcome != SG_OVERFLOW && llabs(prediction->answer.number) <= INT32_MAX;
}

bool sg_predictions_differ(const sg_prediction *a, const sg_prediction *b)
{
    if (!sg_says_something(a) || !sg_says_something(b))
        return false;
    return a->outcome != b->outcome ||
           (a->outcome == SG_FINISHED && !sg_same_digest(&a->answer, &b->answer));
}

bool sg_is_smaller(const sg_traits *a, const sg_traits *b)
{
    if (a->tokens != b->tokens)
        return a->tokens < b->tokens;
    if (a->right.steps != b->right.steps)
        return a->right.steps < b->right.steps;
    return a->magnitude < b->magnitude;
}

bool sg_can_be_bulky(const sangeo_problem *problem)
{
    for (size_t i = 0; i < problem->format->axis_count; i++)
        if (problem->format->axes[i].max > SG_BULKY_INPUT / 2)
            return true;
    return false;
}
