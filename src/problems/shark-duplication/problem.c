#include "internal.h"

extern const struct sg_quantities sg_shark_duplication_quantities;

const sangeo_problem sg_problem_shark_duplication = {
    .id = "23290",
    .name = "shark-duplication",
    .limits = {.time_ms = 2000, .memory_mb = 1024},
    .format = &sg_shark_duplication_format,
    .model = &sg_shark_duplication_model,
    .tuned = SG_TUNED_PATHS(sg_shark_duplication_tuned),
    .mistakes = &sg_shark_duplication_mistakes,
    .cases = &sg_shark_duplication_cases,
    .quantities = &sg_shark_duplication_quantities,
    .draw = sg_shark_duplication_draw,
};
