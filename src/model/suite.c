#include "model/suite.h"

#include "base/hash.h"
#include "model/input.h"

#include <stdlib.h>

static bool build_case(const sangeo_problem *problem, const sg_suite_case *entry, void *input,
                       sg_buffer *text, sg_error *error)
{
    const sg_case *recipe = entry->recipe;
    sg_choices choices = sg_random_choices(entry->seed);
    if (recipe->text) {
        sg_buffer_clear(text);
        sg_append_text(text, recipe->text);
        return sg_check_buffer(text, error);
    }
    if (recipe->build)
        recipe->build(input, &choices, recipe->with);
    else if (recipe->at_limits)
        sg_fill_at_limits(problem->format, input, (sg_limit)recipe->with[0],
                          (sg_limit)recipe->with[1]);
    else
        sg_random_input(problem, input, &choices, recipe->size);
    return sg_write_input(problem, input, text, error);
}

bool sg_suite_build(const sg_suite *suite, size_t index, sg_buffer *text, sg_error *error)
{
    void *input = sg_new_input(suite->problem, error);
    bool ok = input && build_case(suite->problem, &suite->cases[index], input, text, error);
    free(input);
    return ok;
}

static bool add_cases(sg_suite *suite, const sg_case *recipe, sg_error *error)
{
    size_t count = (size_t)SG_MAX(recipe->repeat, 1);
    sg_suite_case *cases = realloc(suite->cases, (suite->count + count) * sizeof *cases);
    if (!cases)
        return sg_fail_memory(error);
    suite->cases = cases;
    for (size_t i = 0; i < count; i++) {
        sg_suite_case *entry = &cases[suite->count++];
        *entry = (sg_suite_case){.recipe = recipe, .seed = recipe->seed + i};
        sg_buffer name = sg_buffer_over(entry->name, sizeof entry->name);
        sg_append_text(&name, recipe->name);
        if (count > 1)
            sg_append_printf(&name, "-%zu", i + 1);
    }
    return true;
}

/* Ranks by the length of the text, with examples before all and heavy cases after. */
static bool rank_cases(sg_suite *suite, sg_error *error)
{
    sg_buffer text = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < suite->count; i++) {
        sg_suite_case *entry = &suite->cases[i];
        if (!entry->recipe->heavy) {
            ok = sg_suite_build(suite, i, &text, error);
            entry->hash = sg_hash(SG_HASH_START, text.data, text.size);
        }
        entry->rank = entry->recipe->example ? 0 : entry->recipe->heavy ? SIZE_MAX : text.size;
    }
    sg_buffer_free(&text);
    return ok;
}

static bool is_generated(const sg_case *recipe)
{
    return !recipe->text && !recipe->build && !recipe->at_limits;
}

/* Tiny inputs are few, so the generator may repeat itself or a case that was written out. */
static void drop_repeats(sg_suite *suite)
{
    sg_suite_case *cases = suite->cases;
    for (size_t i = suite->count; i-- > 0;) {
        bool repeats = false;
        for (size_t j = 0; cases[i].hash && is_generated(cases[i].recipe) && j < suite->count; j++)
            repeats |= j != i && cases[j].hash == cases[i].hash;
        if (repeats)
            memmove(&cases[i], &cases[i + 1], (--suite->count - i) * sizeof *cases);
    }
}

/* No two cases tie, so every qsort gives the same order. */
static int compare_cases(const void *left, const void *right)
{
    const sg_suite_case *a = left;
    const sg_suite_case *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->recipe != b->recipe)
        return a->recipe < b->recipe ? -1 : 1;
    return (a->seed > b->seed) - (a->seed < b->seed);
}

bool sg_suite_open(sg_suite *suite, const sangeo_problem *problem, sg_error *error)
{
    *suite = (sg_suite){.problem = problem};
    bool ok = true;
    for (size_t i = 0; ok && i < problem->cases->suite_count; i++)
        ok = add_cases(suite, &problem->cases->suite[i], error);
    if (!ok || !rank_cases(suite, error)) {
        sg_suite_close(suite);
        return false;
    }
    drop_repeats(suite);
    if (suite->cases)
        qsort(suite->cases, suite->count, sizeof *suite->cases, compare_cases);
    return true;
}

void sg_suite_close(sg_suite *suite)
{
    free(suite->cases);
    *suite = (sg_suite){0};
}

const char *sg_example(const sangeo_problem *problem, size_t index)
{
    for (size_t i = 0; i < problem->cases->suite_count; i++)
        if (problem->cases->suite[i].example && index-- == 0)
            return problem->cases->suite[i].text;
    return NULL;
}
