#include "internal.h"

extern const struct sg_quantities sg_slide_2048_quantities;

const sangeo_problem sg_problem_slide_2048 = {
    .id = "12100",
    .name = "slide-2048",
    .limits = {.time_ms = 1000, .memory_mb = 512},
    .format = &sg_slide_2048_format,
    .model = &sg_slide_2048_model,
    .tuned = SG_TUNED_PATHS(sg_slide_2048_tuned),
    .mistakes = &sg_slide_2048_mistakes,
    .cases = &sg_slide_2048_cases,
    .quantities = &sg_slide_2048_quantities,
    .draw = sg_slide_2048_draw,
};
