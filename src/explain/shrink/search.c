/* A tiny witness may not lie under the failure at hand, so sizes below the best are searched anew.
 * Blind testing wastes most runs on inputs that are too large or too dull. Here every run is on one
 * just below the best, and among those on one that meets the situations that failures meet. */
#include "explain/diagnose/separation.h"
#include "explain/probe/edit.h"
#include "explain/shrink/shrinker.h"

enum {
    MAX_FUTILE_DRAWS = 300, /* in a row, after which nothing smaller is taken to exist */
    SWEPT_INPUTS = 12000,
    DRAWS_PER_CHOICE = 6 /* draws for each run of the program */
};

static void random_start(sg_shrinker *shrinker, sg_buffer *text)
{
    sg_probe_log *log = shrinker->log;
    int share = sg_random_int(&log->choices, 0, 99);
    if (share < 60) {
        sg_size size = share < 25 ? SG_TINY : share < 57 ? SG_SMALL : SG_MEDIUM;
        sg_generate(&log->evaluator, &log->choices, size, text);
        return;
    }
    if (shrinker->mistakes || share < 85)
        sg_copy_text(text, &shrinker->best.text);
    else
        sg_random_failure(log, text);
    (void)sg_mutate(&log->evaluator, &log->choices, text); /* it is cut in any case */
}

/* For a proposal with as many tokens as the best: stops it just before the best's last step. */
static void cut_steps(sg_shrinker *shrinker)
{
    sg_evaluator *evaluator = &shrinker->log->evaluator;
    for (size_t i = 0; i < evaluator->axis_count; i++) {
        const sg_axis *axis = sg_axis_of(evaluator, i);
        int kept = shrinker->best.traits.lengths[i] - 1;
        if (!axis->steps || kept < axis->min || !sg_load(evaluator, &shrinker->proposal.text))
            continue;
        int length = sg_loaded_length(evaluator, i);
        if (length > kept)
            sg_cut(evaluator, i, kept, length - kept, &shrinker->proposal.text);
    }
}

/* Whether an axis that takes tokens could be shorter. */
static bool can_lose_tokens(sg_shrinker *shrinker)
{
    sg_evaluator *evaluator = &shrinker->log->evaluator;
    const sg_sample *best = &shrinker->best;
    for (size_t i = 0; i < evaluator->axis_count; i++) {
        if (best->traits.lengths[i] == sg_axis_of(evaluator, i)->min ||
            !sg_load(evaluator, &best->text))
            continue;
        sg_cut(evaluator, i, 0, 1, &shrinker->proposal.text);
        if (sg_count_tokens(&shrinker->proposal.text) < best->traits.tokens)
            return true;
    }
    return false;
}

/* Makes a proposal that would improve, or returns false. */
static bool random_proposal(sg_shrinker *shrinker, bool fewer_tokens)
{
    sg_probe_log *log = shrinker->log;
    sg_buffer *text = &shrinker->proposal.text;
    size_t most = shrinker->best.traits.tokens - fewer_tokens;
    random_start(shrinker, text);
    if (!sg_cut_to_tokens(&log->evaluator, &log->choices, most, text))
        return false;
    if (sg_count_tokens(text) == shrinker->best.traits.tokens)
        cut_steps(shrinker);
    if (!sg_would_improve(shrinker))
        return false;
    /* Lowering values is the job of another pass, unless trying costs nothing. */
    const sg_traits *traits = &shrinker->proposal.traits;
    const sg_traits *best = &shrinker->best.traits;
    return shrinker->mistakes ||
           ((traits->tokens < best->tokens || traits->right.steps < best->right.steps) &&
            !sg_find_probe(log, traits));
}

static bool random_any_proposal(sg_shrinker *shrinker, bool may_lose_tokens)
{
    sg_probe_log *log = shrinker->log;
    for (int draws = 0; draws < MAX_FUTILE_DRAWS && sg_stage_goes_on(log); draws++)
        if (random_proposal(shrinker, may_lose_tokens && sg_random_chance(&log->choices, 80)))
            return true;
    return false;
}

/* Leaves the most suspect of several as the proposal. */
static bool draw_suspect_proposal(sg_shrinker *shrinker, bool may_lose_tokens,
                                  const sg_situation_scores *scores, sg_sample *winner)
{
    int contestants = sg_random_chance(&shrinker->log->choices, 80) ? DRAWS_PER_CHOICE : 1;
    double most = -1;
    for (int i = 0; i < contestants && random_any_proposal(shrinker, may_lose_tokens); i++) {
        double score = sg_total_score(scores, shrinker->proposal.traits.right.situations);
        if (score > most) {
            most = score;
            sg_swap_samples(winner, &shrinker->proposal);
        }
    }
    sg_swap_samples(winner, &shrinker->proposal);
    return most >= 0;
}

static bool search_with_program(sg_shrinker *shrinker, bool may_lose_tokens)
{
    sg_situation_scores scores = sg_score_situations(shrinker->log);
    sg_sample winner = {0};
    bool found = false;
    while (!found && draw_suspect_proposal(shrinker, may_lose_tokens, &scores, &winner))
        found = sg_is_quick(shrinker->log, shrinker->proposal.traits.right.weight) &&
                sg_test_proposal(shrinker);
    sg_buffer_free(&winner.text);
    return found;
}

bool sg_search_smaller(sg_shrinker *shrinker)
{
    if (shrinker->best.text.size > SG_BULKY_INPUT)
        return false;
    bool may_lose_tokens = can_lose_tokens(shrinker);
    if (!shrinker->mistakes)
        return search_with_program(shrinker, may_lose_tokens);
    while (random_any_proposal(shrinker, may_lose_tokens))
        if (sg_test_proposal(shrinker))
            return true;
    return false;
}

bool sg_sweep_small_inputs(sg_shrinker *shrinker)
{
    sg_probe_log *log = shrinker->log;
    sg_buffer *text = &shrinker->proposal.text;
    bool shrunk = false;
    bool may_lose_tokens = can_lose_tokens(shrinker);
    for (int i = 0; may_lose_tokens && i < SWEPT_INPUTS && sg_stage_goes_on(log); i++) {
        sg_generate(&log->evaluator, &log->choices, i % 4 ? SG_TINY : SG_SMALL, text);
        if (sg_count_tokens(text) < shrinker->best.traits.tokens && sg_offer(shrinker)) {
            shrunk = true;
            may_lose_tokens = can_lose_tokens(shrinker);
        }
    }
    return shrunk;
}
