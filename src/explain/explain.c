/* The order of the work, and what each stage may spend. docs/diagnosis.md tells the method. */
#include "explain/explain.h"

#include "explain/diagnose/clues.h"
#include "explain/diagnose/naming.h"
#include "explain/diagnose/separation.h"
#include "explain/probe/edit.h"
#include "explain/shrink/shrinker.h"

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
static void survey(sg_probe_log *log)
{
    sg_sample sample = {0};
    sg_begin_stage(log, surveying);
    for (size_t i = 0; i < 2 * surveying.runs && sg_stage_goes_on(log); i++)
        if (sg_random_sample(log, i < surveying.runs / 2 ? SG_TINY : SG_SMALL, &sample))
            (void)sg_try_sample(log, &sample);
    sg_buffer_free(&sample.text);
    sg_review_first_probe(log);
}

static void check_steadiness(sg_probe_log *log)
{
    sg_begin_stage(log, repeating);
    for (size_t i = 0; i < REPEATS && !log->unsteady; i++) {
        if (i == 0 || log->best->text.size <= SG_BULKY_INPUT)
            sg_repeat_probe(log, log->best);
        if (i + 1 < log->probe_count)
            sg_repeat_probe(log, &log->probes[log->probe_count - 1 - i]);
    }
}

static void shrink_by(sg_probe_log *log, bool (*pass)(sg_shrinker *), sg_stage stage)
{
    sg_shrinker shrinker;
    sg_shrinker_open(&shrinker, log, log->best, NULL);
    sg_begin_stage(log, stage);
    (void)pass(&shrinker);
    sg_shrinker_close(&shrinker);
}

static bool lower_and_cut(sg_shrinker *shrinker)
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
static void shrink_with_mistakes(sg_probe_log *log, const sg_probe *start,
                                 const sg_explanation *mistakes)
{
    sg_shrinker shrinker;
    sg_shrinker_open(&shrinker, log, start, mistakes);
    sg_begin_stage(log, rehearsing);
    (void)sg_shrink_lengths(&shrinker);
    (void)search_and_cut(&shrinker);
    sg_begin_stage(log, sweeping);
    (void)sg_sweep_small_inputs(&shrinker);
    sg_begin_stage(log, rehearsing);
    (void)lower_and_cut(&shrinker);
    sg_begin_stage(log, verifying);
    (void)sg_run_probe(log, &shrinker.best.text, &shrinker.best.traits);
    sg_shrinker_close(&shrinker);
}

static void shrink_blindly(sg_probe_log *log)
{
    size_t runs = log->program->search_runs;
    shrink_by(log, sg_shrink_lengths, cutting);
    shrink_by(log, search_and_cut,
              (sg_stage){"explain.searching", runs, (int64_t)runs * EFFORT_PER_RUN, 45});
    shrink_by(log, lower_and_cut, lowering);
}

/* True if a mistake was named, and then the best input is final. */
static bool try_naming(sg_probe_log *log, sg_diagnosis *diagnosis)
{
    sg_candidates candidates;
    if (!sg_candidates_open(&candidates, log))
        return false;
    sg_test_candidates(&candidates, log);
    sg_name_mistakes(&candidates, log, diagnosis);
    if (diagnosis->explanation_count > 0) {
        log->cut_short = false; /* the evidence was enough */
        shrink_with_mistakes(log, log->best, diagnosis->explanations);
        sg_name_mistakes(&candidates, log, diagnosis);
    }
    diagnosis->mistake_search = diagnosis->explanation_count > 0 ? SG_MISTAKES_NAMED
                                : candidates.count == 0          ? SG_MISTAKES_RULED_OUT
                                : log->cut_short                 ? SG_MISTAKES_CUT_SHORT
                                                                 : SG_MISTAKES_UNDECIDED;
    free(candidates.list);
    return diagnosis->explanation_count > 0;
}

static void gather_clues(sg_probe_log *log, sg_diagnosis *diagnosis)
{
    const sg_probe *before = log->best;
    sg_test_situations(log);
    if (log->best != before)
        shrink_by(log, lower_and_cut, lowering);
    diagnosis->divergence = sg_find_divergence(log);
    sg_separate(log, diagnosis);
    sg_find_tendency(log, diagnosis);
}

static void investigate(sg_probe_log *log, sg_conclusion *conclusion)
{
    sg_diagnosis *diagnosis = &conclusion->diagnosis;
    survey(log);
    if (log->best->inconclusive)
        return;
    if (log->best->traits.tokens > SMALL_INPUT)
        shrink_by(log, sg_shrink_lengths, cutting);
    check_steadiness(log);
    if (log->unsteady) {
        shrink_by(log, sg_shrink_lengths, cutting);
        return;
    }
    if (!try_naming(log, diagnosis)) {
        shrink_blindly(log);
        gather_clues(log, diagnosis);
    }
    check_steadiness(log);
    diagnosis->hangs = log->best->status == SG_RUN_TIMED_OUT;
    conclusion->diagnosed = !log->unsteady;
}

bool sg_explain(const sg_program_under_test *program, const sg_buffer *input,
                sg_observation failure, sg_conclusion *conclusion, sg_error *error)
{
    *conclusion = (sg_conclusion){0};
    sg_probe_log log;
    if (sg_probe_log_open(&log, program, input, failure, error))
        investigate(&log, conclusion);
    conclusion->cut_short = log.cut_short;
    conclusion->unsteady = log.unsteady;
    return sg_probe_log_close(&log);
}

void sg_conclusion_free(sg_conclusion *conclusion)
{
    for (size_t i = 0; i < SG_MAX_KEPT_INPUTS; i++) {
        sg_buffer_free(&conclusion->passing.inputs[i]);
        sg_buffer_free(&conclusion->failing.inputs[i]);
    }
    conclusion->passing.count = conclusion->failing.count = 0;
}
