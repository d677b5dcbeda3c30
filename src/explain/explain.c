/* The order of the work, and what each stage may spend. docs/diagnosis.md tells the method. */
#include "explain/explain.h"

#include "explain/clues.h"
#include "explain/edit.h"
#include "explain/naming.h"
#include "explain/separation.h"
#include "explain/shrinker.h"

#include <stdlib.h>

enum {
    REPEATS = 3, /* of the best input, and of as many others */
    STAND_IN_EFFORT = 300000,
    EFFORT_PER_RUN = 800, /* that a search may spend on choosing an input */
    SMALL_INPUT = 200     /* tokens */
};

static const sg_stage surveying = {"explain.surveying", 36, 1000000, 20};
static const sg_stage repeating = {"explain.surveying", 2 * REPEATS, 1, 15};
static const sg_stage cutting = {"explain.shrinking", 400, INT64_MAX / 2, 50};
static const sg_stage lowering = {"explain.shrinking", 100, 200000, 30};
static const sg_stage rehearsing = {"explain.shrinking", 1, STAND_IN_EFFORT, 60};
static const sg_stage sweeping = {"explain.searching", 1, 4 * STAND_IN_EFFORT, 30};
static const sg_stage verifying = {"explain.shrinking", 1, 1000000, 100};

/* Small inputs at random, which show how fast the program is and often fail already. */
static void survey(sg_lab *lab)
{
    sg_sample sample = {0};
    sg_begin_stage(lab, surveying);
    for (size_t i = 0; i < 2 * surveying.runs && sg_stage_goes_on(lab); i++)
        if (sg_draw_fresh(lab, i < surveying.runs / 2 ? SG_TINY : SG_SMALL, &sample))
            (void)sg_try_sample(lab, &sample);
    sg_buffer_free(&sample.text);
    sg_review_first_probe(lab);
}

static void check_steadiness(sg_lab *lab)
{
    sg_begin_stage(lab, repeating);
    for (size_t i = 0; i < REPEATS && !lab->unsteady; i++) {
        if (i == 0 || lab->best->text.size <= SG_BULKY_INPUT)
            sg_repeat_probe(lab, lab->best);
        if (i + 1 < lab->probe_count)
            sg_repeat_probe(lab, &lab->probes[lab->probe_count - 1 - i]);
    }
}

static void shrink_by(sg_lab *lab, bool (*pass)(sg_shrinker *), sg_stage stage)
{
    sg_shrinker shrinker;
    sg_shrinker_open(&shrinker, lab, lab->best, NULL);
    sg_begin_stage(lab, stage);
    (void)pass(&shrinker);
    sg_shrinker_close(&shrinker);
}

static bool polish(sg_shrinker *shrinker)
{
    for (bool shrunk = false;; shrunk = true) {
        bool lowered = sg_shrink_values(shrinker);
        if (!sg_shrink_lengths(shrinker) && !lowered)
            return shrunk;
    }
}

static bool search_and_cut(sg_shrinker *shrinker)
{
    bool shrunk = false;
    for (; sg_search_smaller(shrinker); shrunk = true)
        (void)sg_shrink_lengths(shrinker);
    return shrunk;
}

/* Shrinks against the model with the mistakes, and runs the program once, on the result. */
static void shrink_with_stand_in(sg_lab *lab, const sg_probe *start, const sg_explanation *stand_in)
{
    sg_shrinker shrinker;
    sg_shrinker_open(&shrinker, lab, start, stand_in);
    sg_begin_stage(lab, rehearsing);
    (void)sg_shrink_lengths(&shrinker);
    (void)search_and_cut(&shrinker);
    sg_begin_stage(lab, sweeping);
    (void)sg_sweep_small_inputs(&shrinker);
    sg_begin_stage(lab, rehearsing);
    (void)polish(&shrinker);
    sg_begin_stage(lab, verifying);
    (void)sg_run_probe(lab, &shrinker.best.text, &shrinker.best.traits);
    sg_shrinker_close(&shrinker);
}

static void shrink_blindly(sg_lab *lab)
{
    size_t runs = lab->suspect->search_runs;
    shrink_by(lab, sg_shrink_lengths, cutting);
    shrink_by(lab, search_and_cut,
              (sg_stage){"explain.searching", runs, (int64_t)runs * EFFORT_PER_RUN, 45});
    shrink_by(lab, polish, lowering);
}

/* True if a mistake was named, and then the best input is final. */
static bool try_naming(sg_lab *lab, sg_diagnosis *diagnosis)
{
    sg_lineup lineup;
    if (!sg_lineup_open(&lineup, lab))
        return false;
    sg_interrogate(&lineup, lab);
    sg_name_mistakes(&lineup, lab, diagnosis);
    if (diagnosis->explanation_count > 0) {
        lab->cut_short = false; /* the evidence was enough */
        shrink_with_stand_in(lab, lab->best, diagnosis->explanations);
        sg_name_mistakes(&lineup, lab, diagnosis);
    }
    diagnosis->mistake_search = diagnosis->explanation_count > 0 ? SG_MISTAKES_NAMED
                                : lineup.count == 0              ? SG_MISTAKES_RULED_OUT
                                : lab->cut_short                 ? SG_MISTAKES_CUT_SHORT
                                                                 : SG_MISTAKES_UNDECIDED;
    free(lineup.candidates);
    return diagnosis->explanation_count > 0;
}

static void gather_clues(sg_lab *lab, sg_diagnosis *diagnosis)
{
    const sg_probe *before = lab->best;
    sg_challenge_suspects(lab);
    if (lab->best != before)
        shrink_by(lab, polish, lowering);
    diagnosis->divergence = sg_find_divergence(lab);
    sg_separate(lab, diagnosis);
    sg_find_tendency(lab, diagnosis);
}

static void investigate(sg_lab *lab, sg_conclusion *conclusion)
{
    sg_diagnosis *diagnosis = &conclusion->diagnosis;
    survey(lab);
    if (lab->best->excused)
        return;
    if (lab->best->traits.tokens > SMALL_INPUT)
        shrink_by(lab, sg_shrink_lengths, cutting);
    check_steadiness(lab);
    if (lab->unsteady) {
        shrink_by(lab, sg_shrink_lengths, cutting);
        return;
    }
    if (!try_naming(lab, diagnosis)) {
        shrink_blindly(lab);
        gather_clues(lab, diagnosis);
    }
    check_steadiness(lab);
    diagnosis->hangs = lab->best->fate == SG_TIMED_OUT;
    conclusion->diagnosed = !lab->unsteady;
}

bool sg_explain(const sg_suspect *suspect, const sg_buffer *input, sg_observation failure,
                sg_conclusion *conclusion, sg_error *error)
{
    *conclusion = (sg_conclusion){0};
    sg_lab lab;
    if (sg_lab_open(&lab, suspect, input, failure, error))
        investigate(&lab, conclusion);
    conclusion->cut_short = lab.cut_short;
    conclusion->unsteady = lab.unsteady;
    return sg_lab_close(&lab);
}

void sg_conclusion_free(sg_conclusion *conclusion)
{
    for (size_t i = 0; i < SG_MAX_KEPT_INPUTS; i++) {
        sg_buffer_free(&conclusion->passing.inputs[i]);
        sg_buffer_free(&conclusion->failing.inputs[i]);
    }
    conclusion->passing.count = conclusion->failing.count = 0;
}
