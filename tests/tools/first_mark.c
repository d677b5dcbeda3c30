/* first_mark PROBLEM: is the first frame that a replay marks the one in which its runs part?
 *
 * That is decided without the scenes. The mark is late if the models' states differed before it,
 * and that mattered: given the right rules back just before the mark, the run still ends wrong.
 * Prints a line for each mistake: its id, its phase, and the phase of each first mark. */
#include "model/input.h"
#include "model/suite.h"
#include "replay/cursor.h"

#include <stdio.h>
#include <stdlib.h>

enum { INPUTS_WANTED = 8, SEEDS = 400, WHOLE_RUN = -1 };

typedef struct {
    const sangeo_problem *problem;
    sg_suite suite;
    void *input;
    sg_buffer text, right_answer, answer;
    sg_error error;
} checker;

typedef struct {
    sg_rules rules;
    int64_t frames_left; /* before the rules are put right */
} correction;

static void require(const checker *check, bool ok, const char *what)
{
    if (ok)
        return;
    fprintf(stderr, "%s\n%.2000s", what, sg_buffer_text(&check->text));
    exit(1);
}

static bool correct_in_time(void *user, const sg_frame *frame)
{
    (void)frame;
    correction *pending = user;
    if (--pending->frames_left == 0)
        sg_right_rules(&pending->rules, pending->rules.problem);
    return true;
}

/* Whether the answer is wrong when the mistake holds for so many frames. */
static bool is_wrong_after(checker *check, const sg_rules *mistaken, int64_t frames)
{
    correction pending = {*mistaken, frames};
    sg_buffer_clear(&check->answer);
    sg_run run = {.answer = &check->answer, .user = &pending};
    run.watch = frames == WHOLE_RUN ? NULL : correct_in_time;
    return sg_run_model(&pending.rules, check->input, &run) != SG_FINISHED ||
           !sg_buffer_equal(&check->answer, &check->right_answer);
}

/* Small random inputs, and then the suite, which catches every mistake. */
static bool make_input(checker *check, size_t index)
{
    sg_choices choices = sg_random_choices(index);
    if (index < SEEDS)
        return sg_generate_input(check->problem, &choices, index % 2 ? SG_SMALL : SG_TINY,
                                 check->input, &check->text, &check->error);
    return sg_suite_build(&check->suite, index - SEEDS, &check->text, &check->error) &&
           sg_parse_input(check->problem, &check->text, check->input, &check->error);
}

static void load_input(checker *check, size_t index)
{
    require(check, make_input(check, index), "cannot make an input");
    sg_rules right;
    sg_right_rules(&right, check->problem);
    sg_buffer_clear(&check->right_answer);
    sg_run_model(&right, check->input, &(sg_run){.answer = &check->right_answer});
}

static bool states_differ_before(checker *check, sg_replay_cursor *cursor, int64_t end)
{
    for (int64_t index = 0; index < end; index++) {
        const sg_frame_pair *pair = sg_pair_at(&cursor->cache, index, &check->error);
        require(check, pair != NULL, "cannot reach a frame");
        sg_frame frames[SG_SIDES];
        for (int side = 0; side < SG_SIDES; side++)
            require(check, sg_load_frame(cursor->runs, pair, side, &frames[side], &check->error),
                    "cannot load a frame");
        if (memcmp(frames[0].state, frames[1].state, frames[0].state_size) != 0)
            return true;
    }
    return false;
}

static void check_replay(checker *check, const sg_rules *mistaken)
{
    sg_replay_cursor cursor;
    sg_replay replay = {.problem = check->problem, .input = check->input, .mistaken = mistaken};
    require(check, sg_open_cursor(&cursor, &replay, SG_ALL_STEPS, NULL, &check->error),
            "cannot replay");
    int64_t first = cursor.overview.difference;
    require(check, first != SG_NO_PAIR, "the answers differ, but no frame is marked");
    const sg_frame_pair *marked = sg_pair_at(&cursor.cache, first, &check->error);
    require(check, marked != NULL, "cannot reach the marked frame");
    printf(" %s", check->problem->model->phases[marked->phase]);
    /* A search has its answer before its first frame. */
    if (!cursor.runs->line.given && states_differ_before(check, &cursor, first) &&
        is_wrong_after(check, mistaken, first))
        printf(":LATE");
    sg_close_cursor(&cursor);
}

static void check_mistake(checker *check, const sg_mistake *mistake)
{
    sg_rules mistaken;
    sg_right_rules(&mistaken, check->problem);
    require(check, sg_add_mistake(&mistaken, mistake), "cannot patch the rules");
    printf("%s/%d %s", mistake->id, mistake->form, check->problem->model->phases[mistake->phase]);
    size_t found = 0;
    for (size_t i = 0; i < SEEDS ? found < INPUTS_WANTED : !found && i < SEEDS + check->suite.count;
         i++) {
        load_input(check, i);
        if (is_wrong_after(check, &mistaken, WHOLE_RUN)) {
            check_replay(check, &mistaken);
            found++;
        }
    }
    require(check, found > 0, "no input shows the mistake");
    printf("\n");
}

int main(int argc, char **argv)
{
    checker check = {.problem = argc == 2 ? sangeo_find(argv[1]) : NULL};
    require(&check, check.problem != NULL, "usage: first_mark PROBLEM");
    check.input = sg_new_input(check.problem, &check.error);
    require(&check, check.input && sg_suite_open(&check.suite, check.problem, &check.error),
            "out of memory");
    for (size_t i = 0; i < check.problem->mistakes->count; i++)
        check_mistake(&check, &check.problem->mistakes->list[i]);
    sg_suite_close(&check.suite);
    free(check.input);
    sg_buffer_free(&check.text);
    sg_buffer_free(&check.right_answer);
    sg_buffer_free(&check.answer);
    return 0;
}
