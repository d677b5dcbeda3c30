/* The problem is one unit: each part builds on those before it. */
/* clang-format off */
#include "input.c"
#include "model.c"
#include "mistakes.c"
#include "quantities.c"
#include "scene.c"
#include "generator.c"
#include "suite.c"
/* clang-format on */

const sangeo_problem sg_problem_exam_proctors = {
    .id = "13458",
    .name = "exam-proctors",
    .limits = {.time_ms = 2000, .memory_mb = 512},
    .level = 1,
    .topics = SG_ARITHMETIC,
    .format = &format,
    .model = SG_MODEL(play, right_rules, .step_budget = MOST + 1),
    .mistakes = SG_MISTAKES(mistakes),
    .quantities = SG_QUANTITIES(quantities),
    .cases = SG_CASES(generate, suite),
    .tuned = SG_TUNED_PATHS(sg_exam_proctors_tuned),
    .draw = draw,
};
