#include "internal.h"

extern const struct sg_quantities sg_shark_school_quantities;

const sangeo_problem sg_problem_shark_school = {
    .id = "21608",
    .name = "shark-school",
    .limits = {.time_ms = 1000, .memory_mb = 1024, .no_extra_time = true},
    .format = &sg_shark_school_format,
    .model = &sg_shark_school_model,
    .tuned = SG_TUNED_PATHS(sg_shark_school_tuned),
    .mistakes = &sg_shark_school_mistakes,
    .cases = &sg_shark_school_cases,
    .quantities = &sg_shark_school_quantities,
    .draw = sg_shark_school_draw,
};
