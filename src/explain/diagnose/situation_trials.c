#include "explain/diagnose/clues.h"
#include "explain/diagnose/separation.h"
#include "explain/probe/edit.h"
#include "explain/probe/sample.h"

enum { SUSPECTS = 3, DRAWS_PER_CHOICE = 16 };

static const sg_stage challenging = {"explain.separating", 100, 250000, 60};
static const sg_stage at_larger_sizes = {"explain.separating", 12, 100000, 25};

typedef struct {
    sg_situation_scores scores;
    sg_situations suspect; /* one, or none */
    bool wanted;           /* whether the input should meet it */
} challenge;

/* Takes the most suspect situations of the counterexample by turns, each with and without. */
static challenge challenge_of(const sg_probe_log *log, size_t turn)
{
    challenge test = {sg_score_situations(log), 0, turn % 3 == 0};
    sg_situations left = log->best->traits.right.situations;
    size_t rank = turn % 2 ? 0 : turn / 6 % SUSPECTS;
    for (size_t i = 0; left && i <= rank; i++) {
        test.suspect = (sg_situations)1 << sg_top_situation(&test.scores, left);
        left &= ~test.suspect;
    }
    return test;
}

/* Higher is better, and any input on the wanted side is better than any other. */
static double merit_of(const challenge *test, sg_situations met)
{
    double company = sg_total_score(&test->scores, met & ~test->suspect);
    if (((met & test->suspect) != 0) != test->wanted)
        return -2 * SG_MAX_SITUATIONS;
    return test->wanted ? -company : company;
}

static bool draw_contestant(sg_probe_log *log, bool near_failure, sg_sample *sample)
{
    if (!near_failure)
        return sg_varied_sample(log, sample);
    sg_random_failure(log, &sample->text);
    return sg_mutate_sample(log, sample);
}

static void run_challenge(sg_probe_log *log, const challenge *test, sg_sample *sample,
                          sg_sample *winner)
{
    bool near_failure = sg_random_chance(&log->choices, 40);
    bool has_winner = false;
    for (int i = 0; i < DRAWS_PER_CHOICE && sg_stage_goes_on(log); i++) {
        if (!draw_contestant(log, near_failure, sample) || sg_find_probe(log, &sample->traits))
            continue;
        if (!has_winner || merit_of(test, sample->traits.right.situations) >
                               merit_of(test, winner->traits.right.situations))
            sg_swap_samples(winner, sample);
        has_winner = true;
    }
    if (has_winner)
        (void)sg_try_sample(log, winner);
}

void sg_test_situations(sg_probe_log *log)
{
    sg_sample sample = {0};
    sg_sample winner = {0};
    sg_begin_stage(log, at_larger_sizes);
    for (size_t i = 0; i < at_larger_sizes.runs && sg_stage_goes_on(log); i++)
        if (sg_random_sample(log, i < at_larger_sizes.runs * 2 / 3 ? SG_MEDIUM : SG_LARGE, &sample))
            (void)sg_try_sample(log, &sample);
    sg_begin_stage(log, challenging);
    for (size_t turn = 0; sg_stage_goes_on(log); turn++) {
        challenge test = challenge_of(log, turn);
        run_challenge(log, &test, &sample, &winner);
    }
    sg_buffer_free(&sample.text);
    sg_buffer_free(&winner.text);
}
