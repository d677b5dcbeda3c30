#include "explain/diagnose/naming.h"

#include <string.h>

enum {
    /* A name needs this much, or for a mistake that hardly any input shows, the next two. */
    ENOUGH_WITNESSES = 12,
    ENOUGH_PROBES = 40,
    FEWEST_WITNESSES = 3,
    MANY_PROBES = 120
};

size_t sg_fewest_witnesses(const sg_candidate *candidate)
{
    const size_t *counts = candidate->witnesses;
    return candidate->explanation.count == 1 ? counts[0] : SG_MIN(counts[0], counts[1]);
}

static bool has_enough_evidence(const sg_candidate *candidate)
{
    size_t witnesses = sg_fewest_witnesses(candidate);
    return (witnesses >= ENOUGH_WITNESSES && candidate->fitted.runs >= ENOUGH_PROBES) ||
           (witnesses >= FEWEST_WITNESSES && candidate->fitted.runs >= MANY_PROBES);
}

bool sg_lacks_only_probes(const sg_candidate *candidate)
{
    return sg_fewest_witnesses(candidate) >= FEWEST_WITNESSES && !has_enough_evidence(candidate);
}

/* The counterexample does not contradict it. But the mistake must also matter there. */
static bool explains_counterexample(const sg_candidate *candidate, sg_probe_log *log)
{
    if (!sg_reload(&log->evaluator, &log->best->text, &log->best->traits))
        return false;
    sg_prediction prediction = sg_predict_by(&log->evaluator, &candidate->explanation);
    return prediction.outcome != SG_FINISHED ||
           !sg_same_output(&prediction.answer, &log->best->traits.right.answer);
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

/* Lists from among those that never end on some input that the program answered, or the others. */
static void list_candidates(sg_candidates *candidates, sg_probe_log *log, bool answered,
                            sg_diagnosis *diagnosis)
{
    for (size_t i = 0; i < candidates->count; i++) {
        sg_candidate *candidate = &candidates->list[i];
        size_t listed = diagnosis->explanation_count;
        if (listed == SG_MAX_EXPLANATIONS ||
            (listed > 0 && candidate->explanation.count > diagnosis->explanations->count))
            return;
        if ((candidate->answered.runs > 0) != answered ||
            is_listed(diagnosis, &candidate->explanation))
            continue;
        sg_count_evidence(candidate, log);
        if (!has_enough_evidence(candidate) || !explains_counterexample(candidate, log))
            continue;
        if (listed == 0 || candidate->fitted.runs < diagnosis->probes.runs)
            diagnosis->probes = candidate->fitted;
        diagnosis->explanations[diagnosis->explanation_count++] = candidate->explanation;
    }
}

void sg_name_mistakes(sg_candidates *candidates, sg_probe_log *log, sg_diagnosis *diagnosis)
{
    diagnosis->explanation_count = 0;
    if (!sg_eliminate(candidates, log))
        return;
    list_candidates(candidates, log, false, diagnosis);
    if (diagnosis->explanation_count == 0)
        list_candidates(candidates, log, true, diagnosis);
}
