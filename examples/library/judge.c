/* Judges a solution of 14891 that is a function of this program, and prints why it is wrong.
 *
 *     cc judge.c $(pkg-config --cflags --libs sangeo) -o judge && ./judge */
#include <sangeo.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GEARS = 4, TEETH = 8, RIGHT = 2, LEFT = 6 };

static void turn(char teeth[TEETH], long direction)
{
    char before[TEETH];
    memcpy(before, teeth, TEETH);
    for (int i = 0; i < TEETH; i++)
        teeth[(i + direction + TEETH) % TEETH] = before[i];
}

/* The mistake: a gear turns its neighbours, but they do not turn theirs. */
static void play(char gears[GEARS][TEETH], long first, long direction)
{
    bool turns_left = first > 0 && gears[first - 1][RIGHT] != gears[first][LEFT];
    bool turns_right = first < GEARS - 1 && gears[first][RIGHT] != gears[first + 1][LEFT];
    turn(gears[first], direction);
    if (turns_left)
        turn(gears[first - 1], -direction);
    if (turns_right)
        turn(gears[first + 1], -direction);
}

static int solve(const char *input)
{
    char gears[GEARS][TEETH];
    for (int i = 0; i < GEARS; i++, input += TEETH + 1)
        memcpy(gears[i], input, TEETH);
    char *rest;
    for (long turns = strtol(input, &rest, 10); turns > 0; turns--) {
        long gear = strtol(rest, &rest, 10) - 1;
        play(gears, gear, strtol(rest, &rest, 10));
    }
    int score = 0;
    for (int i = 0; i < GEARS; i++)
        score += (gears[i][0] - '0') << i;
    return score;
}

/* A judge of other people's programs would start a process here, and enforce the run's limits. */
static sangeo_ending run_solution(void *user, sangeo_run *run)
{
    (void)user;
    char line[16];
    int size = snprintf(line, sizeof line, "%d\n", solve(run->input));
    (void)run->output.write(run->output.user, line, (size_t)size);
    return SANGEO_RUN_EXITED;
}

int main(void)
{
    sangeo_judgement *judgement =
        sangeo_judge(sangeo_find("gears"), (sangeo_program){run_solution, NULL},
                     SANGEO_FULL_EXPLANATION, SANGEO_ENGLISH);
    if (!judgement) {
        fputs("out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    fputs(sangeo_judgement_text(judgement), stdout);
    for (size_t i = 0; sangeo_judgement_mistakes(judgement, i); i++)
        printf("Mistake: %s\n", sangeo_judgement_mistakes(judgement, i));
    bool judged = sangeo_judgement_verdict(judgement) != SANGEO_NO_VERDICT;
    sangeo_judgement_free(judgement);
    return judged ? EXIT_SUCCESS : EXIT_FAILURE;
}
