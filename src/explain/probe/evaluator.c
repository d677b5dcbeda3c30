#include "explain/probe/evaluator.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

/* Effort is counted in tokens read or played. */
enum { EFFORT_OF_A_RUN = 20, STEPS_PER_EFFORT = 8, TOKENS_READ_PER_EFFORT = 4 };

bool sg_evaluator_open(sg_evaluator *evaluator, const sangeo_problem *problem, sg_error *error)
{
    *evaluator = (sg_evaluator){
        .problem = problem,
        .axis_count = SG_MIN(sg_axis_count(problem->format), SG_MAX_AXES),
        .input = sg_new_input(problem, error),
        .fields = malloc(SG_MAX_FIELDS * sizeof *evaluator->fields),
    };
    sg_right_rules(&evaluator->right, problem);
    return (evaluator->input && evaluator->fields) || sg_fail_memory(error);
}

void sg_evaluator_close(sg_evaluator *evaluator)
{
    free(evaluator->input);
    free(evaluator->fields);
    sg_buffer_free(&evaluator->answer);
}

static void keep_field(void *user, const sg_field *field)
{
    sg_evaluator *evaluator = user;
    if (evaluator->field_count < SG_MAX_FIELDS)
        evaluator->fields[evaluator->field_count++] = *field;
}

bool sg_load(sg_evaluator *evaluator, const sg_buffer *text)
{
    /* A bulky text comes from the problem's own writer, so the reader may take its short cuts. */
    sg_read_options options = {SANGEO_LENIENT, NULL, NULL};
    if (text->size <= SG_BULKY_INPUT)
        options = (sg_read_options){SANGEO_STRICT, keep_field, evaluator};
    evaluator->field_count = 0;
    evaluator->tokens = sg_count_tokens(text);
    evaluator->effort += 1 + (int64_t)evaluator->tokens / TOKENS_READ_PER_EFFORT;
    evaluator->failed |= text->failed;
    sg_error ignored;
    return !evaluator->failed && sg_read_input(evaluator->problem, sg_buffer_text(text), text->size,
                                               options, evaluator->input, &ignored);
}

/* 1 is smaller than -1, and that than 2. */
static int64_t magnitude_of(const sg_evaluator *evaluator)
{
    int64_t sum = 0;
    for (size_t i = 0; i < evaluator->field_count; i++) {
        const sg_field *field = &evaluator->fields[i];
        if (!field->words)
            sum += 2 * llabs(field->value) + (field->value < 0);
    }
    return sum;
}

bool sg_fields_alike(const sg_field *a, const sg_field *b)
{
    return a->name == b->name || strcmp(a->name, b->name) == 0;
}

static void collect_codes(sg_evaluator *evaluator, sg_traits *traits)
{
    traits->has_codes = evaluator->field_count > 0 && evaluator->field_count < SG_MAX_FIELDS;
    for (size_t i = 0; i < evaluator->field_count; i++) {
        const sg_field *field = &evaluator->fields[i];
        size_t kind = 0;
        while (kind < evaluator->kind_count && !sg_fields_alike(field, &evaluator->kinds[kind]))
            kind++;
        if (kind == SG_MAX_KINDS)
            continue;
        if (kind == evaluator->kind_count)
            evaluator->kinds[evaluator->kind_count++] = *field;
        unsigned code = (unsigned)(field->value - SG_LEAST_CODE);
        traits->codes[kind] |= code < SG_CODES ? 1U << code : 0;
    }
}

bool sg_evaluate(sg_evaluator *evaluator, const sg_buffer *text, sg_traits *traits)
{
    if (!sg_load(evaluator, text))
        return false;
    *traits = (sg_traits){
        .hash = sg_hash(SG_HASH_START, text->data, text->size),
        .tokens = evaluator->tokens,
        .magnitude = magnitude_of(evaluator),
        .right = sg_predict(evaluator, &evaluator->right),
    };
    collect_codes(evaluator, traits);
    for (size_t i = 0; i < evaluator->axis_count; i++)
        traits->lengths[i] = sg_loaded_length(evaluator, i);
    return !evaluator->failed;
}

sg_prediction sg_predict(sg_evaluator *evaluator, const sg_rules *rules)
{
    sg_buffer_clear(&evaluator->answer);
    sg_run run = {.answer = &evaluator->answer};
    sg_outcome outcome = sg_run_model(rules, evaluator->input, &run);
    evaluator->failed |= evaluator->answer.failed;
    evaluator->effort += EFFORT_OF_A_RUN + (int64_t)evaluator->tokens + run.step / STEPS_PER_EFFORT;

    sg_digest answer = sg_digest_of(&evaluator->answer);
    double weight =
        (double)evaluator->tokens * (double)(run.step + 1) + (double)llabs(answer.number);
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
    for (size_t i = 0; i < sg_axis_count(problem->format); i++)
        if (sg_axis_at(problem->format, i)->max > SG_BULKY_INPUT / 2)
            return true;
    return false;
}
