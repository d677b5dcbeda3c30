#include "internal.h"

extern const struct sg_quantities sg_gears_quantities;

const sangeo_problem sg_problem_gears = {
    .id = "14891",
    .name = "gears",
    .limits = {.time_ms = 2000, .memory_mb = 512},
    .format = &sg_gears_format,
    .model = &sg_gears_model,
    .tuned = SG_TUNED_PATHS(sg_gears_tuned),
    .mistakes = &sg_gears_mistakes,
    .cases = &sg_gears_cases,
    .quantities = &sg_gears_quantities,
    .draw = sg_gears_draw,
};
