#include "internal.h"

extern const struct sg_quantities sg_bit_set_quantities;

const sangeo_problem sg_problem_bit_set = {
    .id = "11723",
    .name = "bit-set",
    .limits = {.time_ms = 1500, .memory_mb = 4, .managed_memory_mb = 448},
    .format = &sg_bit_set_format,
    .model = &sg_bit_set_model,
    .tuned = SG_TUNED_PATHS(sg_bit_set_tuned),
    .mistakes = &sg_bit_set_mistakes,
    .cases = &sg_bit_set_cases,
    .quantities = &sg_bit_set_quantities,
    .draw = sg_bit_set_draw,
};
