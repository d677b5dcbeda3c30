/* Checks that hold for every problem, as a program: for the tests, and for a problem's author. */
#ifndef TESTS_WORKBENCH_H
#define TESTS_WORKBENCH_H

#include "model/input.h"
#include "model/suite.h"

typedef struct {
    const sangeo_problem *problem;
    void *input;    /* the one being checked... */
    sg_buffer text; /* ...and its text */
    sg_buffer answer, other_answer;
    sg_error error;
} workbench;

/* Prints the reason and the start of the input, and exits with 1. */
__attribute__((format(printf, 2, 3))) _Noreturn void give_up(const workbench *bench,
                                                             const char *format, ...);
/* Gives up with the workbench's error unless `ok`. */
void require(const workbench *bench, bool ok);

void generate(workbench *bench, sg_choices choices, sg_size size);
/* Reads the text, which must be valid and in the exact layout, and leaves the model's answer,
 * which every tuned path must give too. Returns the situations met. */
sg_situations solve_every_way(workbench *bench);
/* Whether these rules give any other outcome than that answer. */
bool changes_answer(workbench *bench, const sg_rules *rules);
sg_rules rules_with(const workbench *bench, const sg_mistake *mistake);

/* The commands. `arguments` follow the problem's name, and end with NULL. */
void check_agreement(workbench *bench, char **arguments);
void check_limits(workbench *bench, char **arguments);
void check_suite(workbench *bench, char **arguments);
void check_scenes(workbench *bench, char **arguments);
void check_wording(workbench *bench, char **arguments);
void check_naming(workbench *bench, char **arguments);
void check_strangers(workbench *bench, char **arguments);
void print_pins(workbench *bench, char **arguments);

#endif
