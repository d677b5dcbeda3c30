#include "internal.h"

extern const struct sg_quantities sg_rolling_die_quantities;

const sangeo_problem sg_problem_rolling_die = {
    .id = "14499",
    .name = "rolling-die",
    .limits = {.time_ms = 2000, .memory_mb = 512},
    .format = &sg_rolling_die_format,
    .model = &sg_rolling_die_model,
    .tuned = SG_TUNED_PATHS(sg_rolling_die_tuned),
    .mistakes = &sg_rolling_die_mistakes,
    .cases = &sg_rolling_die_cases,
    .quantities = &sg_rolling_die_quantities,
    .draw = sg_rolling_die_draw,
};
