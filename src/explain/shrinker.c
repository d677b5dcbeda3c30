#include "explain/shrinker.h"

#include "explain/edit.h"
#include "explain/lineup.h"

void sg_shrinker_open(sg_shrinker *shrinker, sg_lab *lab, const sg_probe *start,
                      const sg_explanation *stand_in)
{
    *shrinker = (sg_shrinker){.lab = lab, .stand_in = stand_in, .best.traits = start->traits};
    sg_copy_text(&shrinker->best.text, &start->text);
}

void sg_shrinker_close(sg_shrinker *shrinker)
{
    sg_buffer_free(&shrinker->best.text);
    sg_buffer_free(&shrinker->proposal.text);
}

bool sg_would_improve(sg_shrinker *shrinker)
{
    sg_sample *proposal = &shrinker->proposal;
    return sg_examine(&shrinker->lab->examiner, &proposal->text, &proposal->traits) &&
           sg_is_smaller(&proposal->traits, &shrinker->best.traits);
}

static bool stand_in_fails(const sg_shrinker *shrinker)
{
    sg_lab *lab = shrinker->lab;
    sg_prediction mistaken = sg_predict_by(&lab->examiner, shrinker->stand_in);
    sg_outcome wanted = lab->probes->fate == SG_ANSWERED ? SG_FINISHED : SG_ENDLESS;
    return mistaken.outcome == wanted &&
           sg_predictions_differ(&mistaken, &shrinker->proposal.traits.right);
}

static bool program_fails(const sg_shrinker *shrinker)
{
    const sg_sample *proposal = &shrinker->proposal;
    const sg_probe *probe = sg_run_probe(shrinker->lab, &proposal->text, &proposal->traits);
    return probe && sg_fails_alike(shrinker->lab, probe);
}

bool sg_test_proposal(sg_shrinker *shrinker)
{
    if (!(shrinker->stand_in ? stand_in_fails(shrinker) : program_fails(shrinker)))
        return false;
    sg_swap_samples(&shrinker->best, &shrinker->proposal);
    return true;
}

bool sg_offer(sg_shrinker *shrinker)
{
    return sg_would_improve(shrinker) && sg_test_proposal(shrinker);
}
