/* The suite's cases are valid, catch each mistake, reach each situation and each limit. */
#include "workbench.h"

#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LEAST_CASES = 20, MOST_MISTAKES = 128, MOST_AXES = 8, ENOUGH_CATCHES = 3 };

typedef struct {
    int caught[MOST_MISTAKES];
    int reached[SG_MAX_SITUATIONS];
    int at_min[MOST_AXES], at_max[MOST_AXES];
} coverage;

static void check_name(const workbench *bench, const sg_suite *suite, size_t index)
{
    const char *name = suite->cases[index].name;
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")] != '\0')
        give_up(bench, "the name %s has more than lower case, digits and hyphens", name);
    for (size_t i = 0; i < index; i++)
        if (strcmp(name, suite->cases[i].name) == 0)
            give_up(bench, "two cases are named %s", name);
}

static void cover(workbench *bench, coverage *covered)
{
    const sangeo_problem *problem = bench->problem;
    sg_situations met = solve_every_way(bench);
    for (size_t i = 0; i < problem->model->situation_count; i++)
        covered->reached[i] += (int)(met >> i & 1);
    for (size_t i = 0; i < sg_axis_count(problem->format); i++) {
        const sg_axis *axis = sg_axis_at(problem->format, i);
        covered->at_min[i] +=
            sg_axis_length(bench->problem->format, axis, bench->input) == axis->min;
        covered->at_max[i] +=
            sg_axis_length(bench->problem->format, axis, bench->input) == axis->max;
    }
    for (size_t i = 0; i < problem->mistakes->count; i++) {
        sg_rules rules = rules_with(bench, &problem->mistakes->list[i]);
        if (covered->caught[i] < ENOUGH_CATCHES)
            covered->caught[i] += changes_answer(bench, &rules);
    }
}

static int report(const char *what, const char *id, int form, int count)
{
    printf("%s %3d %s %s", count ? "    " : "HOLE", count, what, id);
    if (form > 1)
        printf("/%d", form);
    printf("\n");
    return count == 0;
}

static int count_holes(const sangeo_problem *problem, const coverage *covered)
{
    int holes = 0;
    for (size_t i = 0; i < problem->mistakes->count; i++)
        holes += report("catch", problem->mistakes->list[i].id, problem->mistakes->list[i].form,
                        covered->caught[i]);
    for (size_t i = 0; i < problem->model->situation_count; i++)
        holes += report("reach", problem->model->situations[i].id, 1, covered->reached[i]);
    for (size_t i = 0; i < sg_axis_count(problem->format); i++) {
        holes +=
            report("have the least", sg_axis_at(problem->format, i)->id, 1, covered->at_min[i]);
        holes += report("have the most", sg_axis_at(problem->format, i)->id, 1, covered->at_max[i]);
    }
    return holes;
}

void check_suite(workbench *bench, char **arguments)
{
    (void)arguments;
    const sangeo_problem *problem = bench->problem;
    if (problem->mistakes->count > MOST_MISTAKES || sg_axis_count(problem->format) > MOST_AXES ||
        problem->model->situation_count > SG_MAX_SITUATIONS ||
        problem->model->rules_size > SG_MAX_RULES_SIZE)
        give_up(bench, "too many mistakes, axes, situations or rules");
    sg_suite suite;
    coverage covered = {0};
    require(bench, sg_suite_open(&suite, problem, &bench->error));
    for (size_t i = 0; i < suite.count; i++) {
        check_name(bench, &suite, i);
        require(bench, sg_suite_build(&suite, i, &bench->text, &bench->error));
        cover(bench, &covered);
    }
    printf("%zu cases; catches are counted up to %d\n", suite.count, ENOUGH_CATCHES);
    sg_buffer_clear(&bench->text);
    if (count_holes(problem, &covered) || suite.count < LEAST_CASES || !sg_example(problem, 0))
        give_up(bench, "the suite has a hole, too few cases or no example");
    sg_suite_close(&suite);
}

static void print_pin(workbench *bench, const char *name)
{
    require(bench, sg_solve_text(bench->problem, &bench->text, &bench->answer, &bench->error));
    uint64_t hash = sg_hash(SG_HASH_START, bench->text.data, bench->text.size);
    printf("%016" PRIx64 " %s\n", sg_hash(hash, bench->answer.data, bench->answer.size), name);
}

void print_pins(workbench *bench, char **arguments)
{
    static const char *const generated[] = {"(gen tiny)", "(gen small)", "(gen large)",
                                            "(gen max)"};
    (void)arguments;
    sg_suite suite;
    require(bench, sg_suite_open(&suite, bench->problem, &bench->error));
    for (size_t i = 0; i < suite.count; i++) {
        require(bench, sg_suite_build(&suite, i, &bench->text, &bench->error));
        print_pin(bench, suite.cases[i].name);
    }
    sg_suite_close(&suite);
    for (size_t size = 0; size < SG_COUNT(generated); size++) {
        generate(bench, sg_random_choices(1), (sg_size)size);
        print_pin(bench, generated[size]);
    }
}
