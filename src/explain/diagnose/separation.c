#include "explain/diagnose/separation.h"

#include "explain/diagnose/threshold.h"
#include "explain/probe/split.h"

/* A lesser separation is reported too if its score is this close to the best. */
static const double RUNNER_UP = 0.75;

static sg_split split_by_code(sg_probe_evidence from, size_t kind, int code)
{
    sg_split split = {0};
    const sg_probe *end = from.log->probes + from.log->probe_count;
    for (const sg_probe *probe = from.log->probes; probe < end; probe++)
        if (!probe->traits.bulky && probe->traits.values >= from.least_values)
            sg_add_to_split(&split, probe, probe->traits.codes[kind] >> code & 1);
    return split;
}

/* Failures that all descend from one input share many values, none of which is the cause. So a
 * value only counts if no other comes near it. Returns its score. */
static double find_suspicious_value(sg_probe_evidence from, sg_suspicious_value *found)
{
    const sg_probe_log *log = from.log;
    double best = 0;
    double second = 0;
    for (size_t kind = 0; kind < log->evaluator.kind_count; kind++) {
        for (int code = 0; code < SG_CODES; code++) {
            sg_split split = split_by_code(from, kind, code);
            double score =
                split.without.failed == 0 && sg_is_significant(split) ? sg_split_score(split) : 0;
            second = SG_MAX(second, SG_MIN(score, best));
            if (score <= best)
                continue;
            best = score;
            *found = (sg_suspicious_value){log->evaluator.kinds[kind], split.with, split.without};
            found->field.value = code + SG_LEAST_CODE;
        }
    }
    return second < best / 2 ? best : 0;
}

static sg_situations rarest_of(const sg_probe_log *log, sg_situations met)
{
    sg_situation_scores rarity = {{0}};
    for (size_t i = 0; i < log->evaluator.problem->model->situation_count; i++)
        rarity.of[i] = (double)sg_split_by_situation((sg_probe_evidence){log, 0}, i).without.runs;
    sg_situations rarest = 0;
    for (int i = 0; i < SG_MAX_NOTABLE && met != rarest; i++)
        rarest |= (sg_situations)1 << sg_top_situation(&rarity, met & ~rarest);
    return rarest;
}

/* Leaves out what is far weaker than the rest. False if nothing is left but the threshold. */
static bool separate_by(sg_probe_evidence from, sg_diagnosis *diagnosis)
{
    sg_situation_scores scores = sg_score_situations(from);
    double threshold_score = sg_estimate_threshold(from.log, &diagnosis->threshold);
    double value_score = find_suspicious_value(from, &diagnosis->suspicious_value);
    double best_score = SG_MAX(from.least_values ? 0 : threshold_score, value_score);
    /* Only what the counterexample meets can explain it. */
    sg_situations left = from.log->best->traits.right.situations;
    while (left && diagnosis->separation_count < SG_MAX_SEPARATIONS) {
        size_t situation = sg_top_situation(&scores, left);
        left &= ~((sg_situations)1 << situation);
        sg_split split = sg_split_by_situation(from, situation);
        if (!sg_is_significant(split) || scores.of[situation] < RUNNER_UP * best_score)
            continue;
        best_score = SG_MAX(best_score, scores.of[situation]);
        diagnosis->separations[diagnosis->separation_count++] =
            (sg_separation){situation, split.with, split.without};
    }
    if (threshold_score < best_score)
        diagnosis->threshold = (sg_threshold){0};
    if (value_score == 0 || value_score < best_score)
        diagnosis->suspicious_value = (sg_suspicious_value){0};
    return diagnosis->separation_count > 0 || diagnosis->suspicious_value.with.runs > 0;
}

void sg_summarise_probes(const sg_probe_log *log, sg_diagnosis *diagnosis)
{
    diagnosis->probes = sg_split_total(sg_split_by_situation((sg_probe_evidence){log, 0}, 0));
    diagnosis->notable = rarest_of(log, log->best->traits.right.situations);
}

void sg_separate(const sg_probe_log *log, sg_diagnosis *diagnosis)
{
    /* Shrinking leaves hundreds of passes that are too small to fail, whatever they meet. They
     * would outweigh the others, so they count only where those tell nothing. */
    if (!separate_by((sg_probe_evidence){log, log->best->traits.values}, diagnosis))
        (void)separate_by((sg_probe_evidence){log, 0}, diagnosis);
}
