#include "internal.h"

extern const struct sg_quantities sg_baby_shark_quantities;

const sangeo_problem sg_problem_baby_shark = {
    .id = "16236",
    .name = "baby-shark",
    .limits = {.time_ms = 2000, .memory_mb = 512},
    .format = &sg_baby_shark_format,
    .model = &sg_baby_shark_model,
    .tuned = SG_TUNED_PATHS(sg_baby_shark_tuned),
    .mistakes = &sg_baby_shark_mistakes,
    .cases = &sg_baby_shark_cases,
    .quantities = &sg_baby_shark_quantities,
    .draw = sg_baby_shark_draw,
};
