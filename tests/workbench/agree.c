/* Generated inputs are valid and of their size, and every solver gives the same answer. */
#include "workbench.h"

#include "host/posix/os/files.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SCRIPT_LENGTH = 400, SCRIPTED_ONE_IN = 8 };

static sg_size size_named(const workbench *bench, const char *name)
{
    static const char *const names[] = {[SG_TINY] = "tiny",
                                        [SG_SMALL] = "small",
                                        [SG_MEDIUM] = "medium",
                                        [SG_LARGE] = "large",
                                        [SG_FULL] = "max"};
    for (size_t i = 0; i < SG_COUNT(names); i++)
        if (strcmp(name, names[i]) == 0)
            return (sg_size)i;
    give_up(bench, "there is no size %s", name);
}

/* Shrinking replays edited scripts, so any script must do: short, with zeros or out of range. */
static void generate_from_script(workbench *bench, uint64_t seed, sg_size size)
{
    uint32_t script[SCRIPT_LENGTH];
    sg_choices random = sg_random_choices(seed);
    size_t length = seed ? (size_t)sg_random_int(&random, 0, SCRIPT_LENGTH) : 0;
    int largest = 1 << sg_random_int(&random, 0, 30);
    for (size_t i = 0; i < length; i++)
        script[i] =
            sg_random_chance(&random, 30) ? 0 : (uint32_t)sg_random_int(&random, 0, largest);
    generate(bench, sg_scripted_choices(script, length), size);
}

/* A guarantee may lower a count of steps, or one that others limit. Only the remaining axes must
 * be as long as the size says. */
static void check_size(const workbench *bench, sg_size size)
{
    const sg_format *format = bench->problem->format;
    for (size_t i = 0; i < sg_axis_count(format); i++) {
        const sg_axis *axis = sg_axis_at(format, i);
        int length = sg_axis_length(bench->problem->format, axis, bench->input);
        int most = size == SG_TINY ? axis->min + 3 : size == SG_SMALL ? axis->min + 9 : axis->max;
        int least = size == SG_FULL ? axis->max : size == SG_LARGE ? axis->max / 2 : axis->min;
        if (length > most || length < (axis->steps || axis->at_most ? axis->min : least))
            give_up(bench, "the size does not allow %d along %s", length, axis->id);
    }
}

static void run_program(const workbench *bench, char *program, int input, int output)
{
    char *const no_variables[] = {NULL};
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    int status = 0;
    if (posix_spawn_file_actions_init(&actions) ||
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO) ||
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) ||
        posix_spawn(&child, program, &actions, NULL, (char *[]){program, NULL}, no_variables) ||
        waitpid(child, &status, 0) < 0 || status != 0)
        give_up(bench, "%s failed", program);
    posix_spawn_file_actions_destroy(&actions);
}

static void check_program(workbench *bench, char *program)
{
    FILE *input = tmpfile();
    FILE *output = tmpfile();
    if (!input || !output || !sg_write_all(fileno(input), bench->text.data, bench->text.size) ||
        lseek(fileno(input), 0, SEEK_SET) < 0)
        give_up(bench, "cannot write a temporary file");
    run_program(bench, program, fileno(input), fileno(output));

    size_t size = bench->answer.size;
    sg_buffer_clear(&bench->other_answer);
    char *printed = sg_buffer_reserve(&bench->other_answer, size + 1);
    if (!printed || pread(fileno(output), printed, size + 1, 0) != (ssize_t)size ||
        memcmp(printed, sg_buffer_text(&bench->answer), size) != 0)
        give_up(bench, "%s does not give %.80s", program, sg_buffer_text(&bench->answer));
    fclose(input);
    fclose(output);
}

void check_agreement(workbench *bench, char **arguments)
{
    sg_size size = size_named(bench, arguments[0]);
    uint64_t count = strtoull(arguments[1], NULL, 10);
    for (uint64_t i = 0; i < count; i++) {
        if (i % SCRIPTED_ONE_IN == SCRIPTED_ONE_IN - 1)
            generate_from_script(bench, i / SCRIPTED_ONE_IN, size);
        else
            generate(bench, sg_random_choices(i), size);
        (void)solve_every_way(bench);
        check_size(bench, size);
        if (arguments[2])
            check_program(bench, arguments[2]);
    }
    printf("%s: all agree on %s %s inputs\n", bench->problem->name, arguments[1], arguments[0]);
}
