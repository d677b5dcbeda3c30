#include "explain/diagnose/threshold.h"

#include "explain/probe/edit.h"
#include "explain/probe/sample.h"
#include "explain/probe/split.h"

enum {
    LEAST_LARGE = 8, /* below this, a size mostly just gives the fault room to show */
    /* A trial is one new input, run both a little above the threshold and just below it. */
    MOST_TRIALS = 6,
    AGREEING_TRIALS = 3,
    AGREEING_BULKY_TRIALS = 2,
    ABOVE_PARTS = 16,     /* a little above is by one part in so many, and two items */
    OTHER_AXES_FACTOR = 4 /* the other axes are this many times the failure's, at most */
};
static const double NEARLY_ALWAYS = 0.95;
static const double LEAST_SCORE = 0.5;

static const sg_probe_stage sizing = {"explain.sizing",        SG_THRESHOLD_STREAM,
                                      .runs = 4 * MOST_TRIALS, .effort = INT64_MAX / 2,
                                      .time_percent = 70,      .hang_percent = 60};

typedef struct {
    sg_probe_log *log;
    const sg_traits *failure;
    size_t axis;
    sg_input_sample start; /* of the new input */
} trial;

typedef enum { AGREES, SHOWS_NOTHING, DISAGREES } trial_result;

/* Has the evaluator hold an input that is as long as can be along the axis, and modest along the
 * others. */
static void generate_input(trial *work)
{
    sg_evaluator *evaluator = &work->log->evaluator;
    sg_random_input(evaluator->problem, evaluator->input, &work->log->choices, SG_FULL);
    for (size_t i = 0; i < evaluator->axis_count; i++)
        if (i != work->axis)
            sg_trim_held(evaluator, i, OTHER_AXES_FACTOR * (work->failure->lengths[i] + 1));
}

/* Cuts that input to at most `length` items, and runs it. NULL if it is then not valid, or the
 * stage is over. */
static const sg_probe *probe_start(trial *work, int length)
{
    sg_evaluator *evaluator = &work->log->evaluator;
    sg_keep_start(evaluator, work->axis, length, &work->start.text);
    if (!sg_evaluate_held(evaluator, &work->start.text, &work->start.traits))
        return NULL;
    return sg_run_probe(work->log, &work->start.text, &work->start.traits);
}

static bool shows_fault(const sg_probe_log *log, const sg_probe *probe)
{
    return probe->failed && (!probe->inconclusive || sg_fail_the_same_way(probe, log->probes));
}

/* A run that nearly used up what the first did shows no sudden change, but only a high cost. */
static bool passes_clearly(const sg_probe_log *log, const sg_probe *probe)
{
    return !probe->failed && !(log->probes->inconclusive &&
                               sg_nears_limit(sg_history_of(log), probe, log->probes->status));
}

static trial_result run_trial(trial *work)
{
    int least = work->failure->lengths[work->axis];
    generate_input(work);
    const sg_probe *above = probe_start(work, least + least / ABOVE_PARTS + 2);
    if (!above || !shows_fault(work->log, above))
        return SHOWS_NOTHING;
    const sg_probe *below = probe_start(work, least - 1);
    if (!below)
        return SHOWS_NOTHING;
    return passes_clearly(work->log, below) ? AGREES : DISAGREES;
}

static bool trials_agree(trial *work)
{
    int wanted = work->failure->bulky ? AGREEING_BULKY_TRIALS : AGREEING_TRIALS;
    for (int left = MOST_TRIALS; wanted > 0 && left >= wanted && sg_stage_goes_on(work->log);
         left--) {
        trial_result result = run_trial(work);
        if (result == DISAGREES)
            return false;
        wanted -= result == AGREES;
    }
    return wanted == 0;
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
    sg_split split = {0};
    for (size_t i = 0; i < log->probe_count; i++)
        sg_add_to_split(&split, &log->probes[i], size_of(log, &log->probes[i], measure) >= least);
    bool is_axis = measure < log->evaluator.axis_count;
    return (sg_threshold){is_axis ? sg_axis_of(&log->evaluator, measure) : NULL, least, split.with,
                          split.without};
}

const sg_axis *sg_test_lengths(sg_probe_log *log, const sg_traits *failure)
{
    trial work = {.log = log, .failure = failure};
    const sg_axis *found = NULL;
    sg_begin_stage(log, sizing);
    for (; !found && work.axis < log->evaluator.axis_count; work.axis++) {
        const sg_axis *axis = sg_axis_of(&log->evaluator, work.axis);
        int length = failure->lengths[work.axis];
        if (length >= LEAST_LARGE && length > axis->min &&
            length <= threshold_of(log, work.axis).least && trials_agree(&work))
            found = axis;
    }
    sg_buffer_free(&work.start.text);
    return found;
}

sg_threshold sg_threshold_along(const sg_probe_log *log, const sg_axis *axis)
{
    size_t index = 0;
    while (sg_axis_of(&log->evaluator, index) != axis)
        index++;
    return threshold_of(log, index);
}

/* Shrinking leaves many passes just below the counterexample's size, whatever the fault is. So a
 * size only counts if most runs that reach it fail. */
double sg_estimate_threshold(const sg_probe_log *log, sg_threshold *best)
{
    double best_score = 0;
    for (size_t measure = 0; measure <= log->evaluator.axis_count; measure++) {
        sg_threshold threshold = threshold_of(log, measure);
        sg_split split = {threshold.reached, threshold.below};
        double score = sg_split_score(split);
        bool is_trivial = threshold.least < LEAST_LARGE &&
                          (!threshold.axis || sg_failure_rate(threshold.reached) < NEARLY_ALWAYS);
        if (!is_trivial && sg_is_significant(split) && score >= LEAST_SCORE && score > best_score) {
            *best = threshold;
            best_score = score;
        }
    }
    return best_score;
}
