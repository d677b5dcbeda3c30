#include "internal.h"

extern const struct sg_quantities sg_rain_spell_quantities;

const sangeo_problem sg_problem_rain_spell = {
    .id = "21610",
    .name = "rain-spell",
    .limits = {.time_ms = 1000, .memory_mb = 1024, .no_extra_time = true},
    .format = &sg_rain_spell_format,
    .model = &sg_rain_spell_model,
    .tuned = SG_TUNED_PATHS(sg_rain_spell_tuned),
    .mistakes = &sg_rain_spell_mistakes,
    .cases = &sg_rain_spell_cases,
    .quantities = &sg_rain_spell_quantities,
    .draw = sg_rain_spell_draw,
};
