#include "internal.h"

extern const struct sg_quantities sg_conveyor_robots_quantities;

const sangeo_problem sg_problem_conveyor_robots = {
    .id = "20055",
    .name = "conveyor-robots",
    .limits = {.time_ms = 1000, .memory_mb = 512},
    .format = &sg_conveyor_robots_format,
    .model = &sg_conveyor_robots_model,
    .tuned = SG_TUNED_PATHS(sg_conveyor_robots_tuned),
    .mistakes = &sg_conveyor_robots_mistakes,
    .cases = &sg_conveyor_robots_cases,
    .quantities = &sg_conveyor_robots_quantities,
    .draw = sg_conveyor_robots_draw,
};
