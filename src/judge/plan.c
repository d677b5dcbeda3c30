#include "judge/plan.h"

#include "model/input.h"

#include <stdlib.h>

void sg_plan_free(sg_plan *plan)
{
    for (size_t i = 0; i < plan->added_count; i++) {
        sg_buffer_free(&plan->added[i].label);
        sg_buffer_free(&plan->added[i].input);
    }
    free(plan->added);
    sg_suite_close(&plan->suite);
    *plan = (sg_plan){0};
}

bool sg_plan_add(sg_plan *plan, sg_origin origin, const char *label, const sg_buffer *input,
                 sg_error *error)
{
    sg_added_case *all = realloc(plan->added, (plan->added_count + 1) * sizeof *all);
    if (!all)
        return sg_fail_memory(error);
    plan->added = all;
    sg_added_case *added = &all[plan->added_count++];
    *added = (sg_added_case){.origin = origin};
    sg_append_text(&added->label, label);
    sg_append(&added->input, input->data, input->size);
    return sg_check_buffer(&added->label, error) && sg_check_buffer(&added->input, error);
}

bool sg_plan_add_suite(sg_plan *plan, sg_error *error)
{
    return sg_suite_open(&plan->suite, plan->problem, error);
}

size_t sg_plan_count(const sg_plan *plan)
{
    return plan->added_count + plan->suite.count;
}

sg_origin sg_plan_origin(const sg_plan *plan, size_t index)
{
    return index < plan->added_count ? plan->added[index].origin : SG_FROM_SUITE;
}

const char *sg_plan_label(const sg_plan *plan, size_t index)
{
    return index < plan->added_count ? sg_buffer_text(&plan->added[index].label)
                                     : plan->suite.cases[index - plan->added_count].name;
}

static bool load_input(const sg_plan *plan, size_t index, sg_buffer *input, sg_error *error)
{
    if (index >= plan->added_count)
        return sg_suite_build(&plan->suite, index - plan->added_count, input, error);
    sg_buffer_clear(input);
    sg_append(input, plan->added[index].input.data, plan->added[index].input.size);
    return sg_check_buffer(input, error);
}

bool sg_plan_load(const sg_plan *plan, size_t index, sg_trial *trial, sg_error *error)
{
    return load_input(plan, index, &trial->input, error) &&
           sg_solve_text(plan->problem, &trial->input, &trial->expected, error);
}
