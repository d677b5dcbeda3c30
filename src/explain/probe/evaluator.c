#include "explain/probe/evaluator.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

/* Effort is counted in values read or played. */
enum { EFFORT_OF_A_RUN = 20, STEPS_PER_EFFORT = 8, VALUES_READ_PER_EFFORT = 4 };

bool sg_evaluator_open(sg_evaluator *evaluator, const sangeo_problem *problem, sg_error *error)
{
    *evaluator = (sg_evaluator){.problem = problem, .axis_count = sg_axis_count(problem->format)};
    if (evaluator->axis_count > SG_MEASURED_AXES)
        return sg_fail(error, SANGEO_INVALID_INPUT,
                       SG_MSG("explain.too-many-axes", (size_t)SG_MEASURED_AXES));
    sg_right_rules(&evaluator->right, problem);
    evaluator->input = sg_new_input(problem, error);
    return evaluator->input != NULL;
}

void sg_evaluator_close(sg_evaluator *evaluator)
{
    free(evaluator->input);
    free(evaluator->saved);
    free(evaluator->fields);
    sg_buffer_free(&evaluator->answer);
}

static bool grow_fields(sg_evaluator *evaluator)
{
    enum { FIRST_CAPACITY = 256 };
    size_t capacity = SG_MAX(2 * evaluator->field_capacity, FIRST_CAPACITY);
    sg_field *fields = realloc(evaluator->fields, capacity * sizeof *fields);
    if (!fields)
        return false;
    evaluator->fields = fields;
    evaluator->field_capacity = capacity;
    return true;
}

static void keep_field(void *user, const sg_field *field)
{
    sg_evaluator *evaluator = user;
    if (evaluator->field_count < evaluator->field_capacity || grow_fields(evaluator))
        evaluator->fields[evaluator->field_count++] = *field;
    else
        evaluator->failed = true;
}

static bool read_text(sg_evaluator *evaluator, const sg_buffer *text, sg_read_options options)
{
    sg_error ignored;
    evaluator->field_count = 0;
    evaluator->failed |= text->failed;
    bool valid =
        !evaluator->failed && sg_read_input(evaluator->problem, sg_buffer_text(text), text->size,
                                            options, evaluator->input, &ignored);
    evaluator->values = options.see_field ? evaluator->field_count : sg_token_count(text);
    evaluator->effort += 1 + (int64_t)evaluator->values / VALUES_READ_PER_EFFORT;
    return valid && !evaluator->failed;
}

bool sg_load_fields(sg_evaluator *evaluator, const sg_buffer *text)
{
    return read_text(evaluator, text, (sg_read_options){SANGEO_STRICT, keep_field, evaluator});
}

bool sg_load(sg_evaluator *evaluator, const sg_buffer *text)
{
    if (text->size <= SG_BULKY_INPUT)
        return sg_load_fields(evaluator, text);
    /* It comes from the problem's own writer, so the reader may take its short cuts. */
    return read_text(evaluator, text, (sg_read_options){SANGEO_LENIENT, NULL, NULL});
}

/* 1 is smaller than -1, and that than 2. A word counts as its index. */
static int64_t magnitude_of(const sg_evaluator *evaluator)
{
    int64_t sum = 0;
    for (size_t i = 0; i < evaluator->field_count; i++)
        sum += 2 * llabs(evaluator->fields[i].value) + (evaluator->fields[i].value < 0);
    return sum;
}

bool sg_fields_alike(const sg_field *a, const sg_field *b)
{
    return a->name == b->name || strcmp(a->name, b->name) == 0;
}

/* SG_MEASURED_KINDS for a new kind that there is no room for. */
static size_t kind_of(sg_evaluator *evaluator, const sg_field *field)
{
    size_t kind = 0;
    while (kind < evaluator->kind_count && !sg_fields_alike(field, &evaluator->kinds[kind]))
        kind++;
    if (kind == evaluator->kind_count && kind < SG_MEASURED_KINDS)
        evaluator->kinds[evaluator->kind_count++] = *field;
    return kind;
}

static void collect_codes(sg_evaluator *evaluator, sg_traits *traits)
{
    size_t kind = 0;
    for (size_t i = 0; i < evaluator->field_count; i++) {
        const sg_field *field = &evaluator->fields[i];
        if (i == 0 || field->name != field[-1].name)
            kind = kind_of(evaluator, field);
        uint32_t code = (uint32_t)field->value - (uint32_t)SG_LEAST_CODE;
        if (kind < SG_MEASURED_KINDS && code < SG_CODES)
            traits->codes[kind] |= UINT32_C(1) << code;
    }
}

static bool measure(sg_evaluator *evaluator, const sg_buffer *text, sg_traits *traits)
{
    bool bulky = text->size > SG_BULKY_INPUT;
    *traits = (sg_traits){
        .hash = sg_hash(SG_HASH_START, text->data, text->size),
        .bulky = bulky,
        .values = evaluator->values,
        .magnitude = bulky ? (int64_t)text->size : magnitude_of(evaluator),
        .right = sg_predict(evaluator, &evaluator->right),
    };
    collect_codes(evaluator, traits);
    for (size_t i = 0; i < evaluator->axis_count; i++)
        traits->lengths[i] = sg_loaded_length(evaluator, i);
    return !evaluator->failed;
}

bool sg_evaluate(sg_evaluator *evaluator, const sg_buffer *text, sg_traits *traits)
{
    return sg_load(evaluator, text) && measure(evaluator, text, traits);
}

bool sg_evaluate_held(sg_evaluator *evaluator, const sg_buffer *text, sg_traits *traits)
{
    /* Reading gives the fields, and checks the guarantees that a format with a repair has. */
    if (text->size <= SG_BULKY_INPUT || text->failed || evaluator->problem->format->repair)
        return sg_evaluate(evaluator, text, traits);
    evaluator->field_count = 0;
    evaluator->values = sg_token_count(text);
    return measure(evaluator, text, traits);
}

void sg_save_held(sg_evaluator *evaluator, const sg_traits *traits)
{
    size_t size = evaluator->problem->format->input_size;
    if (traits->bulky && !evaluator->saved)
        evaluator->saved = malloc(size);
    /* Without the memory, the text is read instead. */
    if (traits->bulky && evaluator->saved) {
        memcpy(evaluator->saved, evaluator->input, size);
        evaluator->saved_hash = traits->hash;
    }
}

bool sg_reload(sg_evaluator *evaluator, const sg_buffer *text, const sg_traits *traits)
{
    if (!evaluator->saved || evaluator->saved_hash != traits->hash)
        return sg_load(evaluator, text);
    memcpy(evaluator->input, evaluator->saved, evaluator->problem->format->input_size);
    evaluator->field_count = 0;
    evaluator->values = traits->values;
    evaluator->effort += 1 + (int64_t)evaluator->values / VALUES_READ_PER_EFFORT;
    return !evaluator->failed;
}

sg_prediction sg_predict(sg_evaluator *evaluator, const sg_rules *rules)
{
    sg_buffer_clear(&evaluator->answer);
    sg_run run = {.answer = &evaluator->answer};
    (void)sg_run_model(rules, evaluator->input, &run);
    evaluator->failed |= evaluator->answer.failed;
    evaluator->effort += EFFORT_OF_A_RUN + (int64_t)evaluator->values +
                         (run.step + run.positions) / STEPS_PER_EFFORT;
    return sg_prediction_of(&run, evaluator->values);
}

bool sg_rules_of(sg_rules *rules, const sangeo_problem *problem, const sg_explanation *explanation)
{
    sg_right_rules(rules, problem);
    for (size_t i = 0; i < explanation->count; i++)
        if (!sg_add_mistake(rules, explanation->mistakes[i]))
            return false;
    return true;
}

sg_prediction sg_predict_by(sg_evaluator *evaluator, const sg_explanation *explanation)
{
    sg_rules rules;
    (void)sg_rules_of(&rules, evaluator->problem,
                      explanation); /* no candidate contradicts itself */
    return sg_predict(evaluator, &rules);
}

bool sg_can_be_bulky(const sangeo_problem *problem)
{
    return problem->format->input_size > SG_BULKY_INPUT;
}
