#include "explain/probe/split.h"

enum {
    LEAST_CHI_SQUARED = 20, /* chance gives this less than once in 100,000 tries */
    LEAST_RATE_RATIO = 4,
    LEAST_RUNS = 8 /* on each side */
};
/* A property must be met by nearly all failures, or else go with them this closely. */
static const double NEARLY_ALL = 0.95;
static const double CLOSE_CORRELATION = 0.5;

void sg_add_to_split(sg_split *split, const sg_probe *probe, bool has_property)
{
    sg_tally *side = has_property ? &split->with : &split->without;
    side->runs += !probe->inconclusive;
    side->failed += !probe->inconclusive && probe->failed;
}

double sg_failure_rate(sg_tally tally)
{
    return tally.runs ? (double)tally.failed / (double)tally.runs : 0;
}

sg_tally sg_split_total(sg_split split)
{
    return (sg_tally){split.with.runs + split.without.runs,
                      split.with.failed + split.without.failed};
}

/* The square of the correlation between the property and failing; 0 if that is negative. */
static double correlation_of(sg_split split)
{
    sg_tally all = sg_split_total(split);
    double gap = sg_failure_rate(split.with) - sg_failure_rate(split.without);
    if (gap <= 0 || split.without.runs == 0)
        return 0;
    return gap * gap * (double)split.with.runs * (double)split.without.runs /
           ((double)all.failed * (double)(all.runs - all.failed));
}

static double coverage_of(sg_split split)
{
    return split.with.failed ? (double)split.with.failed / (double)sg_split_total(split).failed : 0;
}

/* A faulty rule need not change the answer each time it applies, but it cannot change it without
 * applying. So failures without the property count far more than passes with it. */
double sg_split_score(sg_split split)
{
    enum { SQUARINGS = 4 };
    double penalty = coverage_of(split);
    for (int i = 0; i < SQUARINGS; i++)
        penalty *= penalty;
    return correlation_of(split) * (0.1 + 0.9 * penalty);
}

bool sg_is_significant(sg_split split)
{
    double correlation = correlation_of(split);
    return split.without.runs >= LEAST_RUNS && split.with.runs >= LEAST_RUNS &&
           correlation * (double)sg_split_total(split).runs >= LEAST_CHI_SQUARED &&
           sg_failure_rate(split.with) >= LEAST_RATE_RATIO * sg_failure_rate(split.without) &&
           (coverage_of(split) >= NEARLY_ALL || correlation >= CLOSE_CORRELATION);
}

sg_split sg_split_by_situation(sg_probe_evidence from, size_t situation)
{
    sg_split split = {0};
    const sg_probe *end = from.log->probes + from.log->probe_count;
    for (const sg_probe *probe = from.log->probes; probe < end; probe++)
        if (probe->traits.values >= from.least_values)
            sg_add_to_split(&split, probe, probe->traits.right.situations >> situation & 1);
    return split;
}

sg_situation_scores sg_score_situations(sg_probe_evidence from)
{
    sg_situation_scores scores = {{0}};
    for (size_t i = 0; i < from.log->evaluator.problem->model->situation_count; i++)
        scores.of[i] = sg_split_score(sg_split_by_situation(from, i));
    return scores;
}

double sg_total_score(const sg_situation_scores *scores, sg_situations situations)
{
    double sum = 0;
    for (size_t i = 0; situations; i++, situations >>= 1)
        sum += situations & 1 ? scores->of[i] : 0;
    return sum;
}

size_t sg_top_situation(const sg_situation_scores *scores, sg_situations among)
{
    size_t top = 0;
    for (size_t i = 0; i < SG_MAX_SITUATIONS; i++)
        if (among >> i & 1 && (!(among >> top & 1) || scores->of[i] > scores->of[top]))
            top = i;
    return top;
}
