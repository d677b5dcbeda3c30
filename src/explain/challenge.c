#include "explain/clues.h"
#include "explain/edit.h"
#include "explain/separation.h"
#include "explain/supply.h"

enum { SUSPECTS = 3, CONTESTANTS = 16 };

static const sg_stage challenging = {"explain.separating", 100, 250000, 60};
static const sg_stage at_larger_sizes = {"explain.separating", 12, 100000, 25};

typedef struct {
    sg_suspicion suspicion;
    sg_situations suspect; /* one, or none */
    bool wanted;           /* whether the input should meet it */
} challenge;

/* Takes the most suspect situations of the counterexample by turns, each with and without. */
static challenge challenge_of(const sg_lab *lab, size_t turn)
{
    challenge test = {sg_suspect_situations(lab), 0, turn % 3 == 0};
    sg_situations left = lab->best->traits.right.situations;
    size_t rank = turn % 2 ? 0 : turn / 6 % SUSPECTS;
    for (size_t i = 0; left && i <= rank; i++) {
        test.suspect = (sg_situations)1 << sg_prime_suspect(&test.suspicion, left);
        left &= ~test.suspect;
    }
    return test;
}

/* Higher is better, and any input on the wanted side is better than any other. */
static double merit_of(const challenge *test, sg_situations met)
{
    double company = sg_suspicion_of(&test->suspicion, met & ~test->suspect);
    if (((met & test->suspect) != 0) != test->wanted)
        return -2 * SG_MAX_SITUATIONS;
    return test->wanted ? -company : company;
}

static bool draw_contestant(sg_lab *lab, bool near_failure, sg_sample *sample)
{
    if (!near_failure)
        return sg_draw_varied(lab, sample);
    sg_draw_failure(lab, &sample->text);
    return sg_finish_mutant(lab, sample);
}

static void run_challenge(sg_lab *lab, const challenge *test, sg_sample *sample, sg_sample *winner)
{
    bool near_failure = sg_random_chance(&lab->choices, 40);
    bool has_winner = false;
    for (int i = 0; i < CONTESTANTS && sg_stage_goes_on(lab); i++) {
        if (!draw_contestant(lab, near_failure, sample) || sg_find_probe(lab, &sample->traits))
            continue;
        if (!has_winner || merit_of(test, sample->traits.right.situations) >
                               merit_of(test, winner->traits.right.situations))
            sg_swap_samples(winner, sample);
        has_winner = true;
    }
    if (has_winner)
        (void)sg_try_sample(lab, winner);
}

void sg_challenge_suspects(sg_lab *lab)
{
    sg_sample sample = {0};
    sg_sample winner = {0};
    sg_begin_stage(lab, at_larger_sizes);
    for (size_t i = 0; i < at_larger_sizes.runs && sg_stage_goes_on(lab); i++)
        if (sg_draw_fresh(lab, i < at_larger_sizes.runs * 2 / 3 ? SG_MEDIUM : SG_LARGE, &sample))
            (void)sg_try_sample(lab, &sample);
    sg_begin_stage(lab, challenging);
    for (size_t turn = 0; sg_stage_goes_on(lab); turn++) {
        challenge test = challenge_of(lab, turn);
        run_challenge(lab, &test, &sample, &winner);
    }
    sg_buffer_free(&sample.text);
    sg_buffer_free(&winner.text);
}
