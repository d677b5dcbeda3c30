/* The public header, as a program that links the library uses it. */
#include "sangeo.h"
#include "support/unit.h"

#include <pthread.h>
#include <string.h>

enum { THREADS = 4, SEEDS = 30 };

static const char gears[] = "10000000\n10000000\n10000000\n10000000\n1\n1 -1\n";

TEST(problems_are_found_by_any_of_their_names)
{
    const sangeo_problem *problem = sangeo_find("14891");
    assert_non_null(problem);
    assert_ptr_equal(sangeo_find("Gears"), problem);
    assert_ptr_equal(sangeo_find(sangeo_problem_title(problem, SANGEO_KOREAN)), problem);
    assert_int_equal(sangeo_problem_time_limit_ms(problem), 2000);
    assert_int_equal(sangeo_problem_memory_limit_mb(problem), 512);
    assert_null(sangeo_find("1489"));
    assert_null(sangeo_problem_at(sangeo_problem_count()));
}

TEST(a_context_gives_answers_errors_and_notes)
{
    sangeo_context *context = sangeo_open(sangeo_find("gears"), SANGEO_ENGLISH);
    assert_int_equal(sangeo_solve(context, gears, strlen(gears)), SANGEO_OK);
    assert_string_equal(sangeo_output(context, NULL), "14\n");

    assert_int_equal(sangeo_solve(context, gears, strlen(gears) - 3), SANGEO_INVALID_INPUT);
    assert_string_equal(sangeo_output(context, NULL), "");
    assert_int_equal(sangeo_error_line(context), 6);

    static const char labelled[] = "Input:\n10000000 10000000 10000000 10000000 1 1 -1";
    assert_int_equal(sangeo_validate(context, labelled, strlen(labelled), SANGEO_LENIENT),
                     SANGEO_OK);
    assert_int_equal(sangeo_note_count(context), 1);
    assert_int_equal(sangeo_validate(context, labelled, strlen(labelled), SANGEO_STRICT),
                     SANGEO_INVALID_INPUT);

    assert_int_equal(sangeo_use_model(context, "unheard-of"), SANGEO_BAD_ARGUMENT);
    assert_int_equal(sangeo_use_model(context, "score-north"), SANGEO_OK);
    assert_int_equal(sangeo_solve(context, gears, strlen(gears)), SANGEO_OK);
    assert_string_equal(sangeo_output(context, NULL), "1\n");
    sangeo_close(context);
}

/* Leaves a digest of many answers, or 0 after a failure. */
static void *solve_many(void *user)
{
    uint64_t *digest = user;
    *digest = 1;
    for (size_t i = 0; i < sangeo_problem_count(); i++) {
        sangeo_context *context = sangeo_open(sangeo_problem_at(i), SANGEO_KOREAN);
        for (uint64_t seed = 0; seed < SEEDS && *digest; seed++) {
            size_t size = 0;
            bool ok = context && sangeo_generate(context, seed, SANGEO_SMALL) == SANGEO_OK;
            const char *input = ok ? sangeo_output(context, &size) : "";
            ok = ok && sangeo_solve(context, input, size) == SANGEO_OK;
            for (const char *at = ok ? sangeo_output(context, NULL) : ""; *at; at++)
                *digest = *digest * 31 + (unsigned char)*at;
            *digest = ok ? *digest : 0;
        }
        sangeo_close(context);
    }
    return NULL;
}

TEST(threads_get_the_same_answers_as_one)
{
    uint64_t alone;
    uint64_t together[THREADS];
    pthread_t threads[THREADS];
    solve_many(&alone);
    assert_true(alone > 1);
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, solve_many, &together[i]), 0);
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_int_equal(together[i], alone);
    }
}

typedef struct {
    sangeo_context *model;
    sangeo_ending ending; /* of runs on more than `longest` bytes */
    size_t longest;
    bool floods;
} made_up_program;

static sangeo_ending run_model(void *user, sangeo_run *run)
{
    static const char zeros[4096];
    const made_up_program *program = user;
    size_t size = 0;
    assert_int_equal(sangeo_solve(program->model, run->input, run->size), SANGEO_OK);
    const char *answer = sangeo_output(program->model, &size);
    bool is_taken = run->output.write(run->output.user, answer, size);
    while (is_taken && program->floods)
        is_taken = run->output.write(run->output.user, zeros, sizeof zeros);
    run->time_ms = run->size > 400 ? 7 : 0;
    return run->size > program->longest ? program->ending : SANGEO_RUN_EXITED;
}

static sangeo_judgement *judge(const char *mistakes, made_up_program program, sangeo_depth depth)
{
    const sangeo_problem *problem = sangeo_find("gears");
    program.model = sangeo_open(problem, SANGEO_ENGLISH);
    assert_int_equal(sangeo_use_model(program.model, mistakes), SANGEO_OK);
    sangeo_judgement *judgement =
        sangeo_judge(problem, (sangeo_program){run_model, &program}, depth, SANGEO_KOREAN);
    sangeo_close(program.model);
    assert_non_null(judgement);
    return judgement;
}

TEST(a_right_program_is_accepted)
{
    sangeo_judgement *judgement = judge(NULL, (made_up_program){0}, SANGEO_FULL_EXPLANATION);
    assert_int_equal(sangeo_judgement_verdict(judgement), SANGEO_ACCEPTED);
    assert_non_null(strstr(sangeo_judgement_text(judgement), "맞았습니다"));
    assert_non_null(strstr(sangeo_judgement_json(judgement), "\"max_time_ms\":7,"));
    assert_string_equal(sangeo_judgement_counterexample(judgement, NULL), "");
    sangeo_judgement_free(judgement);
}

TEST(a_mistake_is_named_unless_that_would_spoil)
{
    sangeo_judgement *full = judge("one-side/2", (made_up_program){0}, SANGEO_FULL_EXPLANATION);
    sangeo_judgement *bare = judge("one-side/2", (made_up_program){0}, SANGEO_NO_SPOILERS);
    assert_int_equal(sangeo_judgement_verdict(full), SANGEO_WRONG_ANSWER);
    assert_string_equal(sangeo_judgement_mistakes(full, 0), "one-side/2");
    assert_null(sangeo_judgement_mistakes(full, 1));
    assert_null(sangeo_judgement_mistakes(bare, 0));
    size_t size = 0;
    assert_string_equal(sangeo_judgement_counterexample(full, &size),
                        sangeo_judgement_counterexample(bare, NULL));
    assert_in_range(size, 1, strlen(gears));
    sangeo_judgement_free(full);
    sangeo_judgement_free(bare);
}

static void check_verdict(made_up_program program, sangeo_depth depth, sangeo_verdict verdict)
{
    sangeo_judgement *judgement = judge(NULL, program, depth);
    assert_int_equal(sangeo_judgement_verdict(judgement), verdict);
    assert_string_not_equal(sangeo_judgement_text(judgement), "");
    sangeo_judgement_free(judgement);
}

TEST(each_ending_has_its_verdict)
{
    static const sangeo_verdict verdicts[] = {[SANGEO_RUN_CRASHED] = SANGEO_RUNTIME_ERROR,
                                              [SANGEO_RUN_OUT_OF_TIME] = SANGEO_TIME_LIMIT,
                                              [SANGEO_RUN_OUT_OF_MEMORY] = SANGEO_MEMORY_LIMIT,
                                              [SANGEO_RUN_FAILED] = SANGEO_NO_VERDICT};
    for (sangeo_ending ending = SANGEO_RUN_CRASHED; ending <= SANGEO_RUN_FAILED; ending++)
        check_verdict((made_up_program){.ending = ending, .longest = 60}, SANGEO_FULL_EXPLANATION,
                      verdicts[ending]);
    check_verdict((made_up_program){.floods = true}, SANGEO_VERDICT_ONLY, SANGEO_OUTPUT_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(problems_are_found_by_any_of_their_names),
        cmocka_unit_test(a_context_gives_answers_errors_and_notes),
        cmocka_unit_test(threads_get_the_same_answers_as_one),
        cmocka_unit_test(a_right_program_is_accepted),
        cmocka_unit_test(a_mistake_is_named_unless_that_would_spoil),
        cmocka_unit_test(each_ending_has_its_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
