#include "explain/shrink/shrink.h"

#include "explain/shrink/shrinker.h"

enum {
    MODEL_EFFORT = 300000,
    EFFORT_PER_RUN = 800,           /* that a search may spend on choosing an input */
    LOWERING_EFFORT_PER_VALUE = 100 /* which is about fifty runs on a large input */
};

static const sg_probe_stage cutting = {"explain.shrinking", SG_NO_STREAM,
                                       .runs = 400,         .effort = INT64_MAX / 2,
                                       .time_percent = 70,  .hang_percent = 50};
static const sg_probe_stage cutting_exhausting = {"explain.sizing",   SG_NO_STREAM,
                                                  .runs = 400,        .effort = INT64_MAX / 2,
                                                  .time_percent = 50, .hang_percent = 80};
static const sg_probe_stage searching = {"explain.searching", SG_SEARCH_STREAM, .time_percent = 45,
                                         .hang_percent = 30};
static const sg_probe_stage lowering = {"explain.shrinking", SG_NO_STREAM,
                                        .runs = 100,         .effort = 200000,
                                        .time_percent = 30,  .hang_percent = 40};
static const sg_probe_stage shrinking_model = {"explain.shrinking", SG_MODEL_SEARCH_STREAM,
                                               .runs = 1,           .effort = MODEL_EFFORT,
                                               .time_percent = 60,  .foresees_hangs = true};
static const sg_probe_stage sweeping_model = {"explain.searching", SG_MODEL_SWEEP_STREAM,
                                              .runs = 1,           .effort = 4 * MODEL_EFFORT,
                                              .time_percent = 30,  .foresees_hangs = true};
static const sg_probe_stage verifying = {"explain.shrinking", SG_NO_STREAM,
                                         .runs = 1,           .effort = 1,
                                         .time_percent = 100, .foresees_hangs = true};

static void shrink_by(sg_probe_log *log, bool (*pass)(sg_shrinker *), sg_probe_stage stage)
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

void sg_cut_best(sg_probe_log *log)
{
    shrink_by(log, sg_shrink_lengths, cutting);
}

void sg_search_below_best(sg_probe_log *log)
{
    sg_probe_stage stage = searching;
    stage.runs = log->program->search_runs;
    stage.effort = (int64_t)stage.runs * EFFORT_PER_RUN;
    shrink_by(log, search_and_cut, stage);
}

void sg_lower_best(sg_probe_log *log)
{
    sg_probe_stage stage = lowering;
    stage.effort += (int64_t)log->best->traits.values * LOWERING_EFFORT_PER_VALUE;
    if (log->best->text.size <= SG_HUGE_INPUT)
        shrink_by(log, lower_and_cut, stage);
}

void sg_shrink_by_model(sg_probe_log *log, const sg_explanation *mistakes)
{
    sg_shrinker shrinker;
    sg_shrinker_open(&shrinker, log, log->best, mistakes);
    sg_begin_stage(log, shrinking_model);
    (void)sg_shrink_lengths(&shrinker);
    (void)search_and_cut(&shrinker);
    sg_begin_stage(log, sweeping_model);
    (void)sg_sweep_small_inputs(&shrinker);
    sg_begin_stage(log, shrinking_model);
    (void)lower_and_cut(&shrinker);
    sg_begin_stage(log, verifying);
    (void)sg_run_probe(log, &shrinker.best.text, &shrinker.best.traits);
    sg_shrinker_close(&shrinker);
}

bool sg_cut_exhausting_input(sg_probe_log *log, sg_input_sample *result)
{
    sg_shrinker shrinker;
    sg_shrinker_open(&shrinker, log, log->best, NULL);
    shrinker.trusts_exhaustion = true;
    sg_begin_stage(log, cutting_exhausting);
    (void)sg_shrink_lengths(&shrinker);
    sg_swap_samples(result, &shrinker.best);
    sg_shrinker_close(&shrinker);
    return !shrinker.neared_limit;
}
