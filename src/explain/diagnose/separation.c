#include "explain/diagnose/separation.h"

/* The probes on the two sides of some property. */
typedef struct {
    sg_tally with, without;
} split;

/* The probes that have at least so many tokens. */
typedef struct {
    const sg_probe_log *log;
    size_t least_tokens;
} evidence;

enum {
    LEAST_CHI_SQUARED = 20, /* chance gives this less than once in 100,000 tries */
    LEAST_RATE_RATIO = 4,
    LEAST_LARGE = 8, /* below this, a size mostly just gives the fault room to show */
    LEAST_RUNS = 8   /* on each side */
};
/* A property must be met by nearly all failures, or else go with them this closely. */
static const double NEARLY_ALL = 0.95;
static const double CLOSE_CORRELATION = 0.5;
/* A lesser separation is worth telling if it is this close to the best. */
static const double RUNNER_UP = 0.75;

static void count_probe(split *sides, const sg_probe *probe, bool has)
{
    sg_tally *side = has ? &sides->with : &sides->without;
    side->runs += !probe->inconclusive;
    side->failed += !probe->inconclusive && probe->failed;
}

static double rate_of(sg_tally tally)
{
    return tally.runs ? (double)tally.failed / (double)tally.runs : 0;
}

static sg_tally total_of(split sides)
{
    return (sg_tally){sides.with.runs + sides.without.runs,
                      sides.with.failed + sides.without.failed};
}

/* The square of the correlation between the property and failing; 0 if that is negative. */
static double correlation_of(split sides)
{
    sg_tally all = total_of(sides);
    double gap = rate_of(sides.with) - rate_of(sides.without);
    if (gap <= 0 || sides.without.runs == 0)
        return 0;
    return gap * gap * (double)sides.with.runs * (double)sides.without.runs /
           ((double)all.failed * (double)(all.runs - all.failed));
}

static double coverage_of(split sides)
{
    return sides.with.failed ? (double)sides.with.failed / (double)total_of(sides).failed : 0;
}

/* A faulty rule need not change the answer each time it applies, but it cannot change it without
 * applying. So failures without the property count far more than passes with it. */
static double score_of(split sides)
{
    enum { SQUARINGS = 4 };
    double penalty = coverage_of(sides);
    for (int i = 0; i < SQUARINGS; i++)
        penalty *= penalty;
    return correlation_of(sides) * (0.1 + 0.9 * penalty);
}

static bool is_telling(split sides)
{
    double correlation = correlation_of(sides);
    return sides.without.runs >= LEAST_RUNS && sides.with.runs >= LEAST_RUNS &&
           correlation * (double)total_of(sides).runs >= LEAST_CHI_SQUARED &&
           rate_of(sides.with) >= LEAST_RATE_RATIO * rate_of(sides.without) &&
           (coverage_of(sides) >= NEARLY_ALL || correlation >= CLOSE_CORRELATION);
}

static split split_by_situation(evidence from, size_t situation)
{
    split sides = {0};
    const sg_probe *end = from.log->probes + from.log->probe_count;
    for (const sg_probe *probe = from.log->probes; probe < end; probe++)
        if (probe->traits.tokens >= from.least_tokens)
            count_probe(&sides, probe, probe->traits.right.situations >> situation & 1);
    return sides;
}

static sg_situation_scores scores_from(evidence from)
{
    sg_situation_scores scores = {{0}};
    for (size_t i = 0; i < from.log->evaluator.problem->model->situation_count; i++)
        scores.of[i] = score_of(split_by_situation(from, i));
    return scores;
}

sg_situation_scores sg_score_situations(const sg_probe_log *log)
{
    return scores_from((evidence){log, 0});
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

/* The length of an axis, or past the last axis the answer. */
static int64_t size_of(const sg_probe_log *log, const sg_probe *probe, size_t measure)
{
    return measure < log->evaluator.axis_count ? probe->traits.lengths[measure]
                                               : probe->traits.right.answer.number;
}

static sg_threshold threshold_of(const sg_probe_log *log, size_t measure)
{
    int64_t least = size_of(log, log->best, measure);
    for (size_t i = 0; i < log->probe_count; i++)
        if (log->probes[i].failed && !log->probes[i].inconclusive)
            least = SG_MIN(least, size_of(log, &log->probes[i], measure));
    split sides = {0};
    for (size_t i = 0; i < log->probe_count; i++)
        count_probe(&sides, &log->probes[i], size_of(log, &log->probes[i], measure) >= least);
    return (sg_threshold){measure < log->evaluator.axis_count ? sg_axis_of(&log->evaluator, measure)
                                                              : NULL,
                          least, sides.with, sides.without};
}

/* Shrinking leaves many passes just below the counterexample's size, whatever the fault is. So a
 * size is only telling if most runs that reach it fail. Returns its score. */
static double find_threshold(const sg_probe_log *log, sg_threshold *best)
{
    double best_score = 0;
    for (size_t measure = 0; measure <= log->evaluator.axis_count; measure++) {
        sg_threshold threshold = threshold_of(log, measure);
        split sides = {threshold.reached, threshold.below};
        double score = score_of(sides);
        bool is_trivial = threshold.least < LEAST_LARGE &&
                          (!threshold.axis || rate_of(threshold.reached) < NEARLY_ALL);
        if (!is_trivial && is_telling(sides) && score >= CLOSE_CORRELATION && score > best_score) {
            *best = threshold;
            best_score = score;
        }
    }
    return best_score;
}

static split split_by_code(evidence from, size_t kind, int code)
{
    split sides = {0};
    const sg_probe *end = from.log->probes + from.log->probe_count;
    for (const sg_probe *probe = from.log->probes; probe < end; probe++)
        if (probe->traits.has_codes && probe->traits.tokens >= from.least_tokens)
            count_probe(&sides, probe, probe->traits.codes[kind] >> code & 1);
    return sides;
}

/* Failures that all descend from one input share many values, none of which is the cause. So a
 * value is only telling if no other comes near it. Returns its score. */
static double find_suspicious_value(evidence from, sg_suspicious_value *found)
{
    const sg_probe_log *log = from.log;
    double best = 0;
    double second = 0;
    for (size_t kind = 0; kind < log->evaluator.kind_count; kind++) {
        for (int code = 0; code < SG_CODES; code++) {
            split sides = split_by_code(from, kind, code);
            double score = sides.without.failed == 0 && is_telling(sides) ? score_of(sides) : 0;
            second = SG_MAX(second, SG_MIN(score, best));
            if (score <= best)
                continue;
            best = score;
            *found = (sg_suspicious_value){log->evaluator.kinds[kind], sides.with, sides.without};
            found->field.value = code + SG_LEAST_CODE;
        }
    }
    return second < best / 2 ? best : 0;
}

static sg_situations rarest_of(const sg_probe_log *log, sg_situations met)
{
    sg_situation_scores rarity = {{0}};
    for (size_t i = 0; i < log->evaluator.problem->model->situation_count; i++)
        rarity.of[i] = (double)split_by_situation((evidence){log, 0}, i).without.runs;
    sg_situations rarest = 0;
    for (int i = 0; i < SG_MAX_NOTABLE && met != rarest; i++)
        rarest |= (sg_situations)1 << sg_top_situation(&rarity, met & ~rarest);
    return rarest;
}

/* Leaves out what is far less telling than the rest. False if nothing is left but the threshold. */
static bool separate_by(evidence from, sg_diagnosis *diagnosis)
{
    sg_situation_scores scores = scores_from(from);
    double threshold_score = find_threshold(from.log, &diagnosis->threshold);
    double value_score = find_suspicious_value(from, &diagnosis->suspicious_value);
    double best_score = SG_MAX(from.least_tokens ? 0 : threshold_score, value_score);
    /* Only what the counterexample meets can explain it. */
    sg_situations left = from.log->best->traits.right.situations;
    while (left && diagnosis->separation_count < SG_MAX_SEPARATIONS) {
        size_t situation = sg_top_situation(&scores, left);
        left &= ~((sg_situations)1 << situation);
        split sides = split_by_situation(from, situation);
        if (!is_telling(sides) || scores.of[situation] < RUNNER_UP * best_score)
            continue;
        best_score = SG_MAX(best_score, scores.of[situation]);
        diagnosis->separations[diagnosis->separation_count++] =
            (sg_separation){situation, sides.with, sides.without};
    }
    if (threshold_score < best_score)
        diagnosis->threshold = (sg_threshold){0};
    if (value_score == 0 || value_score < best_score)
        diagnosis->suspicious_value = (sg_suspicious_value){0};
    return diagnosis->separation_count > 0 || diagnosis->suspicious_value.with.runs > 0;
}

void sg_separate(const sg_probe_log *log, sg_diagnosis *diagnosis)
{
    diagnosis->probes = total_of(split_by_situation((evidence){log, 0}, 0));
    diagnosis->notable = rarest_of(log, log->best->traits.right.situations);
    /* Shrinking leaves hundreds of passes that are too small to fail, whatever they meet. They
     * would drown the others, so they count only where those tell nothing. */
    if (!separate_by((evidence){log, log->best->traits.tokens}, diagnosis))
        (void)separate_by((evidence){log, 0}, diagnosis);
}
