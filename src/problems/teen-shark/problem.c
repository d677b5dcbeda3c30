#include "internal.h"

extern const struct sg_quantities sg_teen_shark_quantities;

const sangeo_problem sg_problem_teen_shark = {
    .id = "19236",
    .name = "teen-shark",
    .limits = {.time_ms = 1000, .memory_mb = 512, .no_extra_time = true},
    .format = &sg_teen_shark_format,
    .model = &sg_teen_shark_model,
    .tuned = SG_TUNED_PATHS(sg_teen_shark_tuned),
    .mistakes = &sg_teen_shark_mistakes,
    .cases = &sg_teen_shark_cases,
    .quantities = &sg_teen_shark_quantities,
    .draw = sg_teen_shark_draw,
};
