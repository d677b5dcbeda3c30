#include "explain/diagnose/naming.h"

#include "explain/probe/edit.h"
#include "explain/probe/sample.h"

#include <stdlib.h>
#include <string.h>

/* A witness is a probe that the program and a mistake get wrong in the same way. Agreeing where
 * both are right says little, but a bug that only resembles the mistake will soon get one of the
 * witnesses wrong in a way of its own. */
enum {
    WANTED_WITNESSES = 70,
    /* A name needs this much, or for a mistake that hardly any input shows, the next two. */
    ENOUGH_WITNESSES = 12,
    ENOUGH_PROBES = 40,
    FEWEST_WITNESSES = 3,
    MANY_PROBES = 120,
    /* Candidates that agree on this many inputs in a row cannot be told apart. */
    DRAWS_TO_GIVE_UP = 1500
};

static const sg_stage telling_apart = {"explain.comparing", 110, 400000, 45};
static const sg_stage on_the_suite = {"explain.confirming", 90, 1000000, 30};

static const struct {
    sg_size size;
    sg_stage stage;
} fresh_rounds[] = {
    {SG_TINY, {"explain.confirming", 16, 100000, 10}},
    {SG_SMALL, {"explain.confirming", 24, 100000, 20}},
    {SG_MEDIUM, {"explain.confirming", 6, 100000, 10}},
    {SG_LARGE, {"explain.confirming", 4, 100000, 10}},
    {SG_FULL, {"explain.confirming", 2, 100000, 10}},
};

/* An interrogation, and its latest input. */
typedef struct {
    sg_candidates *candidates;
    sg_probe_log *log;
    sg_sample sample;
    sg_prediction predicted; /* by the first candidate */
    sg_buffer witness;       /* the latest one that was wanted */
} comparison;

static bool goes_on(comparison *work)
{
    sg_eliminate(work->candidates, work->log);
    return work->candidates->count > 0 && sg_stage_goes_on(work->log);
}

/* False if the program's run on the sample would say nothing, or take too long. */
static bool predict_sample(comparison *work)
{
    sg_probe_log *log = work->log;
    if (sg_find_probe(log, &work->sample.traits))
        return false;
    work->predicted = sg_predict_by(&log->evaluator, &work->candidates->list->explanation);
    if (work->predicted.outcome == SG_ENDLESS)
        return sg_can_afford_hang(log);
    return sg_says_something(&work->predicted) && sg_is_quick(log, work->predicted.weight);
}

static size_t fewest_witnesses(const sg_candidate *candidate)
{
    const size_t *counts = candidate->witnesses;
    return candidate->explanation.count == 1 ? counts[0] : SG_MIN(counts[0], counts[1]);
}

static bool is_wanted_witness(comparison *work)
{
    const sg_candidate *leader = work->candidates->list;
    const sg_explanation *explanation = &leader->explanation;
    if (explanation->count == 1)
        return leader->witnesses[0] < WANTED_WITNESSES &&
               sg_predictions_differ(&work->predicted, &work->sample.traits.right);
    size_t weaker = leader->witnesses[1] < leader->witnesses[0];
    if (leader->witnesses[weaker] >= WANTED_WITNESSES)
        return false;
    sg_prediction rest = sg_predict_without(&work->log->evaluator, explanation, weaker);
    return sg_predictions_differ(&work->predicted, &rest);
}

static bool splits_candidates(comparison *work)
{
    for (size_t i = 1; i < work->candidates->count; i++) {
        sg_prediction rival =
            sg_predict_by(&work->log->evaluator, &work->candidates->list[i].explanation);
        if (sg_predictions_differ(&work->predicted, &rival))
            return true;
    }
    return false;
}

/* Where witnesses are scarce, the likeliest place for one is next to the last. */
static bool random_sample(comparison *work, int draws_since_witness)
{
    enum { SCARCE = 30 };
    sg_probe_log *log = work->log;
    if (work->witness.size == 0 || draws_since_witness < SCARCE || draws_since_witness % 4 != 0)
        return sg_varied_sample(log, &work->sample);
    sg_copy_text(&work->sample.text, &work->witness);
    return sg_mutate_sample(log, &work->sample);
}

static void tell_apart(comparison *work)
{
    int draws_since_witness = 0;
    int draws_since_split = 0;
    sg_begin_stage(work->log, telling_apart);
    while (goes_on(work)) {
        sg_candidate *leader = work->candidates->list;
        sg_count_evidence(leader, work->log);
        bool has_rivals = work->candidates->count > 1 && draws_since_split++ < DRAWS_TO_GIVE_UP;
        if (!has_rivals && fewest_witnesses(leader) >= WANTED_WITNESSES)
            return;
        if (!random_sample(work, draws_since_witness++) || !predict_sample(work))
            continue;
        if (is_wanted_witness(work)) {
            sg_copy_text(&work->witness, &work->sample.text);
            draws_since_witness = 0;
        } else if (has_rivals && splits_candidates(work)) {
            draws_since_split = 0;
        } else {
            continue;
        }
        (void)sg_try_sample(work->log, &work->sample);
    }
}

static void confirm_on_suite(comparison *work)
{
    sg_begin_stage(work->log, on_the_suite);
    for (size_t i = 0; i < work->log->suite.count && goes_on(work); i++)
        if (sg_suite_sample(work->log, i, &work->sample) && predict_sample(work))
            (void)sg_try_sample(work->log, &work->sample);
}

static void confirm_afresh(comparison *work, sg_size size, sg_stage stage)
{
    sg_begin_stage(work->log, stage);
    for (size_t draws = 0; draws < 2 * stage.runs && goes_on(work); draws++)
        if (sg_random_sample(work->log, size, &work->sample) && predict_sample(work))
            (void)sg_try_sample(work->log, &work->sample);
}

void sg_test_candidates(sg_candidates *candidates, sg_probe_log *log)
{
    comparison work = {.candidates = candidates, .log = log};
    tell_apart(&work);
    confirm_on_suite(&work);
    for (size_t i = 0; i < SG_COUNT(fresh_rounds); i++)
        confirm_afresh(&work, fresh_rounds[i].size, fresh_rounds[i].stage);
    sg_buffer_free(&work.sample.text);
    sg_buffer_free(&work.witness);
}

static bool has_enough_evidence(const sg_candidate *candidate)
{
    size_t witnesses = fewest_witnesses(candidate);
    return (witnesses >= ENOUGH_WITNESSES && candidate->fitted.runs >= ENOUGH_PROBES) ||
           (witnesses >= FEWEST_WITNESSES && candidate->fitted.runs >= MANY_PROBES);
}

static bool explains_counterexample(const sg_candidate *candidate, sg_probe_log *log)
{
    if (!sg_load(&log->evaluator, &log->best->text))
        return false;
    sg_prediction prediction = sg_predict_by(&log->evaluator, &candidate->explanation);
    return sg_fit_of(&prediction, log->best) == SG_FITS;
}

/* Forms of one mistake are one name. */
static bool is_listed(const sg_diagnosis *diagnosis, const sg_explanation *explanation)
{
    for (size_t i = 0; i < diagnosis->explanation_count; i++) {
        size_t same = 0;
        for (size_t j = 0; j < explanation->count; j++)
            same +=
                !strcmp(diagnosis->explanations[i].mistakes[j]->id, explanation->mistakes[j]->id);
        if (same == explanation->count)
            return true;
    }
    return false;
}

void sg_name_mistakes(sg_candidates *candidates, sg_probe_log *log, sg_diagnosis *diagnosis)
{
    sg_eliminate(candidates, log);
    diagnosis->explanation_count = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        sg_candidate *candidate = &candidates->list[i];
        size_t listed = diagnosis->explanation_count;
        if (listed == SG_MAX_EXPLANATIONS ||
            (listed > 0 && candidate->explanation.count > diagnosis->explanations->count))
            return;
        if (is_listed(diagnosis, &candidate->explanation))
            continue;
        sg_count_evidence(candidate, log);
        if (!has_enough_evidence(candidate) || !explains_counterexample(candidate, log))
            continue;
        if (listed == 0 || candidate->fitted.runs < diagnosis->probes.runs)
            diagnosis->probes = candidate->fitted;
        diagnosis->explanations[diagnosis->explanation_count++] = candidate->explanation;
    }
}
