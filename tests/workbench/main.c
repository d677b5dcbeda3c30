#include "workbench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *usage;
    int least_arguments;
    void (*run)(workbench *bench, char **arguments);
} commands[] = {
    {"agree", "SIZE COUNT [PROGRAM]: generated inputs are valid, and all solvers agree", 2,
     check_agreement},
    {"suite", ": what the suite catches and reaches", 0, check_suite},
    {"limits", ": the schema's limits, default inputs and cuts hold", 0, check_limits},
    {"scenes", ": every frame of right and mistaken runs can be drawn", 0, check_scenes},
    {"wording", ": everything that has an id is worded", 0, check_wording},
    {"naming", "M N: explains every Mth mistake, and every Nth pair", 2, check_naming},
    {"strangers", "N: explains every Nth mistake while it is out of the catalogue", 1,
     check_strangers},
    {"pin", ": the contents of suite.pin", 0, print_pins},
};

void give_up(const workbench *bench, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", bench->problem->name);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\n%.2000s", sg_buffer_text(&bench->text));
    va_end(arguments);
    exit(1);
}

void require(const workbench *bench, bool ok)
{
    if (!ok)
        give_up(bench, "%ld:%ld: %s", bench->error.place.line, bench->error.place.column,
                bench->error.text[SANGEO_ENGLISH]);
}

static void run(size_t command, const sangeo_problem *problem, char **arguments)
{
    workbench bench = {.problem = problem};
    bench.input = sg_new_input(problem, &bench.error);
    require(&bench, bench.input != NULL);
    commands[command].run(&bench, arguments);
    free(bench.input);
    sg_buffer_free(&bench.text);
    sg_buffer_free(&bench.answer);
    sg_buffer_free(&bench.other_answer);
}

int main(int argc, char **argv)
{
    const sangeo_problem *problem = argc > 2 ? sangeo_find(argv[2]) : NULL;
    for (size_t i = 0; problem && i < SG_COUNT(commands); i++) {
        if (strcmp(argv[1], commands[i].name) == 0 && argc - 3 >= commands[i].least_arguments) {
            run(i, problem, argv + 3);
            return 0;
        }
    }
    for (size_t i = 0; i < SG_COUNT(commands); i++)
        fprintf(stderr, "workbench %s PROBLEM %s\n", commands[i].name, commands[i].usage);
    return 2;
}
