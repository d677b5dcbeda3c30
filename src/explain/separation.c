#include "explain/separation.h"

/* The probes on the two sides of some property. */
typedef struct {
    sg_tally with, without;
} split;

enum {
    LEAST_CHI_SQUARED = 20, /* chance gives this less than once in 100,000 tries */
    LEAST_RATE_RATIO = 4,
    LEAST_RUNS = 8 /* on each side */
};
/* A property must be met by nearly all failures, or else go with them this closely. */
static const double NEARLY_ALL = 0.95;
static const double CLOSE_CORRELATION = 0.5;
/* A lesser separation is worth telling if it is this close to the best. */
static const double RUNNER_UP = 0.75;

static void count_probe(split *sides, const sg_probe *probe, bool has)
{
    sg_tally *side = has ? &sides->with : &sides->without;
    side->runs += !probe->excused;
    side->failed += !probe->excused && probe->failed;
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

static split split_by_situation(const sg_lab *lab, size_t situation)
{
    split sides = {0};
    for (size_t i = 0; i < lab->probe_count; i++)
        count_probe(&sides, &lab->probes[i],
                    lab->probes[i].traits.right.situations >> situation & 1);
    return sides;
}

sg_suspicion sg_suspect_situations(const sg_lab *lab)
{
    sg_suspicion suspicion = {{0}};
    for (size_t i = 0; i < lab->examiner.problem->model->situation_count; i++)
        suspicion.of[i] = score_of(split_by_situation(lab, i));
    return suspicion;
}

double sg_suspicion_of(const sg_suspicion *suspicion, sg_situations situations)
{
    double sum = 0;
    for (size_t i = 0; situations; i++, situations >>= 1)
        sum += situations & 1 ? suspicion->of[i] : 0;
    return sum;
}

size_t sg_prime_suspect(const sg_suspicion *suspicion, sg_situations among)
{
    size_t prime = 0;
    for (size_t i = 0; i < SG_MAX_SITUATIONS; i++)
        if (among >> i & 1 && (!(among >> prime & 1) || suspicion->of[i] > suspicion->of[prime]))
            prime = i;
    return prime;
}

/* The length of an axis, or past the last axis the answer. */
static int64_t size_of(const sg_lab *lab, const sg_probe *probe, size_t measure)
{
    return measure < lab->examiner.axis_count ? probe->traits.lengths[measure]
                                              : probe->traits.right.answer.number;
}

static sg_threshold threshold_of(const sg_lab *lab, size_t measure)
{
    int64_t least = size_of(lab, lab->best, measure);
    for (size_t i = 0; i < lab->probe_count; i++)
        if (lab->probes[i].failed && !lab->probes[i].excused)
            least = SG_MIN(least, size_of(lab, &lab->probes[i], measure));
    split sides = {0};
    for (size_t i = 0; i < lab->probe_count; i++)
        count_probe(&sides, &lab->probes[i], size_of(lab, &lab->probes[i], measure) >= least);
    const sg_axis *axes = lab->examiner.problem->format->axes;
    return (sg_threshold){measure < lab->examiner.axis_count ? &axes[measure] : NULL, least,
                          sides.with, sides.without};
}

/* Shrinking leaves many passes just below the counterexample's size, whatever the fault is. So a
 * size is only telling if most runs that reach it fail. Returns its score. */
static double find_threshold(const sg_lab *lab, sg_threshold *best)
{
    double best_score = 0;
    for (size_t measure = 0; measure <= lab->examiner.axis_count; measure++) {
        sg_threshold threshold = threshold_of(lab, measure);
        split sides = {threshold.reached, threshold.below};
        double score = score_of(sides);
        if (is_telling(sides) && score >= CLOSE_CORRELATION && score > best_score) {
            *best = threshold;
            best_score = score;
        }
    }
    return best_score;
}

static sg_situations rarest_of(const sg_lab *lab, sg_situations met)
{
    sg_suspicion rarity = {{0}};
    for (size_t i = 0; i < lab->examiner.problem->model->situation_count; i++)
        rarity.of[i] = (double)split_by_situation(lab, i).without.runs;
    sg_situations rarest = 0;
    for (int i = 0; i < SG_MAX_NOTABLE && met != rarest; i++)
        rarest |= (sg_situations)1 << sg_prime_suspect(&rarity, met & ~rarest);
    return rarest;
}

void sg_separate(const sg_lab *lab, sg_diagnosis *diagnosis)
{
    diagnosis->probes = total_of(split_by_situation(lab, 0));
    sg_suspicion suspicion = sg_suspect_situations(lab);
    double threshold_score = find_threshold(lab, &diagnosis->threshold);
    double best_score = threshold_score;
    /* Only what the counterexample meets can explain it. */
    sg_situations left = lab->best->traits.right.situations;
    diagnosis->notable = rarest_of(lab, left);
    while (left && diagnosis->separation_count < SG_MAX_SEPARATIONS) {
        size_t situation = sg_prime_suspect(&suspicion, left);
        left &= ~((sg_situations)1 << situation);
        split sides = split_by_situation(lab, situation);
        if (!is_telling(sides) || suspicion.of[situation] < RUNNER_UP * best_score)
            continue;
        best_score = SG_MAX(best_score, suspicion.of[situation]);
        diagnosis->separations[diagnosis->separation_count++] =
            (sg_separation){situation, sides.with, sides.without};
    }
    if (threshold_score < RUNNER_UP * best_score)
        diagnosis->threshold = (sg_threshold){0};
}
