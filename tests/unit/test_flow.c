/* The judging flow, over a host whose program, clock and warm runtime the tests make up. */
#include "host/callback_host.h"
#include "judge/judge.h"
#include "model/input.h"
#include "report/json.h"
#include "report/text/text.h"
#include "support/unit.h"

#include <stdlib.h>

enum { LIMIT_MS = 2000, REFERENCE_US = 60000, MAX_TURNS = 100, TEETH_LINES_SIZE = 36 };

typedef struct test_bed {
    sg_callback_state callback; /* first, so that the host's other functions can use it */
    /* Changes the result of a right and instant run on an input with so many turns. */
    void (*behave)(struct test_bed *bed, long turns, sg_result *result);
    int64_t calibration_us, cpu_us, needs_ms;
    bool needs_files, has_files;

    size_t runs[2]; /* by sg_start */
    size_t runs_by_turns[MAX_TURNS + 1];
    size_t whole_waits; /* runs that were stopped at the whole limit */
    char events[8];
    size_t first_input_size;

    sg_host host;
    sg_judgement judgement;
    sg_buffer text, json;
} test_bed;

static bool run(void *user, sg_runner *runner, const sg_buffer *input, sg_allowance allowance,
                sg_start start, sg_result *result, sg_error *error)
{
    (void)runner;
    test_bed *bed = user;
    long turns = strtol(input->data + TEETH_LINES_SIZE, NULL, 10);
    bed->runs[start]++;
    bed->runs_by_turns[turns]++;
    *result = (sg_result){SG_EXITED, .memory_kb = start == SG_WARM ? 9999 : 1000 + turns,
                          .warm = start == SG_WARM, .output = result->output};
    bool solved = sg_solve_text(sangeo_find("gears"), input, &result->output, error);
    if (bed->behave)
        bed->behave(bed, turns, result);
    if (result->cpu_ms > allowance.time_ms)
        result->ending = SG_OVER_TIME;
    bed->whole_waits += result->ending == SG_OVER_TIME && allowance.time_ms >= LIMIT_MS;
    if (bed->needs_files && !bed->has_files)
        result->ending = SG_EXITED_BADLY;
    return solved;
}

/* Any work between two looks at the clock takes as long as the calibration. */
static int64_t cpu_us(void *user)
{
    test_bed *bed = user;
    return bed->cpu_us += bed->calibration_us;
}

static sg_program *supply_files(void *user, const sg_program *program, const sg_buffer *input,
                                sg_allowance allowance, const sg_result *failure)
{
    (void)program, (void)input, (void)allowance;
    test_bed *bed = user;
    bed->has_files = bed->needs_files && failure->ending == SG_EXITED_BADLY;
    return bed->has_files ? user : NULL;
}

static void on_verdict(void *user, const sg_judgement *judgement)
{
    test_bed *bed = user;
    bed->events[strlen(bed->events)] = 'v';
    bed->first_input_size = judgement->search.failure.input.size;
}

static void on_counterexample(void *user, const sg_judgement *judgement)
{
    test_bed *bed = user;
    bed->events[strlen(bed->events)] = judgement->findings.shrunk ? 'c' : '?';
}

static sg_verdict judge(test_bed *bed, sg_depth depth)
{
    bed->host = sg_callback_host(&bed->callback);
    bed->host.run = run;
    bed->host.cpu_us = cpu_us;
    bed->host.supply_files = supply_files;
    sg_judge_request request = {.host = &bed->host,
                                .problem = sangeo_find("gears"),
                                .depth = depth,
                                .observer = {bed, on_verdict, on_counterexample, NULL}};
    sg_error error;
    assert_true(sg_judge(&request, &bed->judgement, &error));
    sg_report report = {.judgement = &bed->judgement, .name = "main.c"};
    sg_append_report(&bed->text, &report, false);
    sg_append_report_json(&bed->json, &report, false);
    return sg_verdict_of(&bed->judgement);
}

static void finish(test_bed *bed)
{
    sg_judgement_free(&bed->judgement);
    sg_buffer_free(&bed->text);
    sg_buffer_free(&bed->json);
}

static void print_more(sg_result *result, bool is_wrong)
{
    sg_append_text(&result->output, is_wrong ? "1 2\n" : "");
}

TEST(an_acceptance_rests_on_a_sweep_of_every_size_and_few_fresh_runs)
{
    test_bed bed = {0};
    assert_int_equal(judge(&bed, SG_FULL_EXPLANATION), SG_AC);
    const sg_search_result *search = &bed.judgement.search;
    assert_int_equal(search->sweep_inputs, 2000);
    assert_int_equal(search->cases_run, search->planned_cases + 2000);
    assert_int_equal(bed.runs[SG_WARM] + bed.runs[SG_FRESH], search->cases_run);
    assert_int_equal(bed.runs[SG_FRESH], 2 + 3); /* the examples, and the largest cases */
    assert_int_equal(search->usage.memory_kb, 1000 + MAX_TURNS);
    size_t sizes_met = 0;
    for (int turns = 1; turns <= MAX_TURNS; turns++)
        sizes_met += bed.runs_by_turns[turns] > 0;
    assert_in_range(sizes_met, 95, MAX_TURNS);
    assert_non_null(strstr(bed.text.data, "cases and 2000 random"));
    assert_string_equal(bed.events, "v");
    finish(&bed);
}

static void be_slow_when_large(test_bed *bed, long turns, sg_result *result)
{
    result->cpu_ms = turns >= MAX_TURNS / 2 ? bed->needs_ms : 0;
}

TEST(slow_large_inputs_take_no_small_ones_from_the_sweep)
{
    test_bed bed = {.behave = be_slow_when_large, .needs_ms = 900};
    assert_int_equal(judge(&bed, SG_VERDICT_ONLY), SG_AC);
    assert_in_range(bed.judgement.search.sweep_inputs, 700, 1010);
    finish(&bed);
}

static void fail_when_warm(test_bed *bed, long turns, sg_result *result)
{
    (void)bed, (void)turns;
    print_more(result, result->warm);
}

TEST(a_failure_that_no_fresh_run_shows_is_none)
{
    test_bed bed = {.behave = fail_when_warm};
    assert_int_equal(judge(&bed, SG_VERDICT_ONLY), SG_AC);
    assert_int_equal(bed.runs[SG_WARM], 1);
    finish(&bed);
}

static void start_slowly(test_bed *bed, long turns, sg_result *result)
{
    (void)bed;
    result->cpu_ms = turns == 77 ? LIMIT_MS + (result->warm ? -50 : 50) : 0;
}

TEST(a_narrow_warm_pass_is_checked_fresh)
{
    test_bed bed = {.behave = start_slowly};
    assert_int_equal(judge(&bed, SG_VERDICT_ONLY), SG_TLE);
    assert_false(bed.judgement.search.failure.result.warm);
    finish(&bed);
}

static void check_limit(int percent_of_reference, int64_t needs_ms, sg_verdict verdict,
                        int64_t limit_ms, const char *stretch)
{
    test_bed bed = {.behave = be_slow_when_large,
                    .calibration_us = REFERENCE_US * percent_of_reference / 100,
                    .needs_ms = needs_ms};
    assert_int_equal(judge(&bed, SG_VERDICT_ONLY), verdict);
    assert_int_equal(bed.judgement.allowance.time_ms, limit_ms);
    assert_non_null(strstr(bed.json.data, stretch));
    assert_int_equal(strstr(bed.text.data, "times as slow") != NULL, limit_ms > LIMIT_MS);
    finish(&bed);
}

TEST(a_slow_machine_stretches_the_limit_and_a_quick_one_does_not_shrink_it)
{
    check_limit(150, 2900, SG_AC, 3000, "\"time_stretch\":1.5");
    check_limit(150, 3100, SG_TLE, 3000, "\"time_stretch\":1.5");
    check_limit(150, 1900, SG_AC, LIMIT_MS, "\"time_stretch\":1.0");
    check_limit(30, 1900, SG_AC, LIMIT_MS, "\"time_stretch\":1.0");
    check_limit(30, 2100, SG_TLE, LIMIT_MS, "\"time_stretch\":1.0");
    check_limit(9000, 8100, SG_TLE, 8000, "\"time_stretch\":4.0");
}

static void hang_from_three_turns(test_bed *bed, long turns, sg_result *result)
{
    (void)bed;
    result->cpu_ms = turns >= 3 ? 100 * LIMIT_MS : 0;
}

TEST(an_endless_loop_gets_the_whole_limit_only_once)
{
    test_bed bed = {.behave = hang_from_three_turns};
    assert_int_equal(judge(&bed, SG_FULL_EXPLANATION), SG_TLE);
    assert_int_equal(bed.whole_waits, 1);
    assert_non_null(strstr(bed.text.data, "(K = 3)"));
    finish(&bed);
}

TEST(a_program_that_lacks_its_files_is_judged_anew_with_them)
{
    test_bed bed = {.needs_files = true};
    assert_int_equal(judge(&bed, SG_FULL_EXPLANATION), SG_AC);
    assert_int_equal(bed.judgement.search.cases_run, bed.judgement.search.planned_cases + 2000);
    assert_string_equal(bed.events, "v");
    finish(&bed);
}

static void fail_from_twenty_turns(test_bed *bed, long turns, sg_result *result)
{
    (void)bed;
    print_more(result, turns >= 20);
}

TEST(the_verdict_and_then_the_counterexample_are_announced)
{
    test_bed bed = {.behave = fail_from_twenty_turns};
    assert_int_equal(judge(&bed, SG_FULL_EXPLANATION), SG_WA);
    assert_string_equal(bed.events, "vc");
    assert_true(bed.judgement.search.failure.input.size < bed.first_input_size);
    assert_non_null(strstr(bed.json.data, "\"least\":20}"));
    assert_string_not_equal(bed.judgement.search.label, "");
    finish(&bed);
}

TEST(a_judgement_without_spoilers_holds_none)
{
    test_bed bed = {.behave = fail_from_twenty_turns};
    assert_int_equal(judge(&bed, SG_NO_SPOILERS), SG_WA);
    assert_true(bed.judgement.findings.shrunk);
    assert_int_equal(bed.judgement.findings.diagnosis.probes.runs, 0);
    assert_string_equal(bed.judgement.search.label, "");
    finish(&bed);
}

static bool says_no_mistake_fits(test_bed *bed, sg_mistake_search search, sangeo_locale locale)
{
    bed->judgement.findings = (sg_failure_findings){
        .diagnosed = true,
        .has_diagnosis = true,
        .diagnosis = {.probes = {.runs = 9, .failed = 3}, .mistake_search = search}};
    sg_buffer_clear(&bed->text);
    sg_append_report(&bed->text, &(sg_report){&bed->judgement, locale, .name = "main.c"}, false);
    return strstr(bed->text.data, locale == SANGEO_KOREAN ? "알려진 실수" : "known mistake");
}

TEST(only_a_finished_search_says_that_no_known_mistake_fits)
{
    test_bed bed = {.behave = fail_from_twenty_turns};
    assert_int_equal(judge(&bed, SG_VERDICT_ONLY), SG_WA);
    for (sangeo_locale locale = SANGEO_ENGLISH; locale <= SANGEO_KOREAN; locale++) {
        assert_true(says_no_mistake_fits(&bed, SG_MISTAKES_RULED_OUT, locale));
        assert_false(says_no_mistake_fits(&bed, SG_MISTAKES_CUT_SHORT, locale));
        assert_false(says_no_mistake_fits(&bed, SG_MISTAKES_UNDECIDED, locale));
    }
    finish(&bed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_acceptance_rests_on_a_sweep_of_every_size_and_few_fresh_runs),
        cmocka_unit_test(slow_large_inputs_take_no_small_ones_from_the_sweep),
        cmocka_unit_test(a_failure_that_no_fresh_run_shows_is_none),
        cmocka_unit_test(a_narrow_warm_pass_is_checked_fresh),
        cmocka_unit_test(a_slow_machine_stretches_the_limit_and_a_quick_one_does_not_shrink_it),
        cmocka_unit_test(an_endless_loop_gets_the_whole_limit_only_once),
        cmocka_unit_test(a_program_that_lacks_its_files_is_judged_anew_with_them),
        cmocka_unit_test(the_verdict_and_then_the_counterexample_are_announced),
        cmocka_unit_test(a_judgement_without_spoilers_holds_none),
        cmocka_unit_test(only_a_finished_search_says_that_no_known_mistake_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
