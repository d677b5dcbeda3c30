#include "explain/probe/log.h"

#include "base/hash.h"
#include "explain/probe/edit.h"
#include "explain/probe/pace.h"

#include <stdlib.h>
#include <string.h>

enum {
    NEEDED_HANGS = 3,        /* beside the first, as evidence for a mistake that hangs */
    SECOND_CHANCE_MS = 1000, /* added to the limit before a first hang is believed */
    RUNS_PER_HANG = 5,       /* what a run that has to be stopped costs its stage */
    QUICK_FACTOR = 3,        /* a quick run may take this many times its share of the stage */
    /* No right program is short of memory up to this weight. */
    LIGHT_WEIGHT = 20000
};

static int64_t time_left_ms(const sg_probe_log *log)
{
    return log->program->time_left_ms(log->program->user);
}

static bool is_sound(sg_probe_log *log)
{
    if (log->evaluator.failed && !log->failed)
        log->failed = !sg_fail_memory(log->error);
    return !log->failed;
}

static sg_probe *record(sg_probe_log *log, const sg_buffer *text, const sg_traits *traits,
                        sg_observation seen)
{
    sg_probe *probe = &log->probes[log->probe_count++];
    *probe =
        (sg_probe){.traits = *traits, .status = seen.status, .crash = seen.crash, .ms = seen.ms};
    probe->output = sg_digest_of(seen.output);
    probe->failed =
        seen.status != SG_RUN_ANSWERED || !sg_same_digest(&probe->output, &traits->right.answer);
    sg_copy_text(&probe->text, text);
    log->evaluator.failed |= probe->text.failed;
    return probe;
}

bool sg_probe_log_open(sg_probe_log *log, const sg_program_under_test *program,
                       const sg_buffer *input, sg_observation failure, sg_error *error)
{
    *log = (sg_probe_log){.program = program, .error = error, .failed = true};
    if (!sg_evaluator_open(&log->evaluator, program->problem, error) ||
        !sg_suite_open(&log->suite, program->problem, error))
        return false;
    log->probes = malloc(SG_MAX_PROBES * sizeof *log->probes);
    if (!log->probes)
        return sg_fail_memory(error);
    sg_traits traits;
    if (!sg_evaluate(&log->evaluator, input, &traits))
        return log->evaluator.failed
                   ? sg_fail_memory(error)
                   : sg_fail(error, SANGEO_INVALID_INPUT, SG_MSG("explain.invalid-input"));
    log->best = record(log, input, &traits, failure);
    log->probes->inconclusive = failure.status == SG_RUN_TIMED_OUT; /* until it is reviewed */
    log->failed = false;
    return is_sound(log);
}

bool sg_probe_log_close(sg_probe_log *log)
{
    bool ok = is_sound(log);
    for (size_t i = 0; i < log->probe_count; i++)
        sg_buffer_free(&log->probes[i].text);
    free(log->probes);
    sg_suite_close(&log->suite);
    sg_evaluator_close(&log->evaluator);
    return ok;
}

void sg_begin_stage(sg_probe_log *log, sg_stage stage)
{
    uint64_t seed = sg_hash(SG_HASH_START, stage.doing, strlen(stage.doing));
    log->choices = sg_random_choices(seed + stage.runs);
    log->doing = stage.doing;
    log->last_run = log->runs + stage.runs;
    log->last_effort = log->evaluator.effort + stage.effort;
    log->spared_ms = time_left_ms(log) * (100 - stage.time_percent) / 100;
}

bool sg_stage_goes_on(sg_probe_log *log)
{
    if (!is_sound(log) || log->runs >= log->last_run || log->probe_count == SG_MAX_PROBES ||
        log->evaluator.effort >= log->last_effort)
        return false;
    bool in_time = time_left_ms(log) > log->spared_ms;
    log->cut_short |= !in_time;
    return in_time;
}

bool sg_is_quick(const sg_probe_log *log, double weight)
{
    double runs_left = (double)(log->last_run - SG_MIN(log->runs, log->last_run) + 1);
    double time_left = (double)(time_left_ms(log) - log->spared_ms);
    double share = SG_MIN(time_left * QUICK_FACTOR / runs_left, time_left);
    return sg_expected_ms(log, weight) <= 2 * sg_fastest_ms(log) + share;
}

bool sg_can_afford_hang(const sg_probe_log *log)
{
    int hangs = 0;
    int64_t spent_ms = 0;
    for (size_t i = 1; i < log->probe_count; i++) {
        hangs += log->probes[i].status == SG_RUN_TIMED_OUT;
        spent_ms += log->probes[i].status == SG_RUN_TIMED_OUT ? log->probes[i].ms : 0;
    }
    return hangs < NEEDED_HANGS || spent_ms < time_left_ms(log) / 3;
}

const sg_probe *sg_find_probe(const sg_probe_log *log, const sg_traits *traits)
{
    for (size_t i = 0; i < log->probe_count; i++)
        if (log->probes[i].traits.hash == traits->hash)
            return &log->probes[i];
    return NULL;
}

bool sg_fails_alike(const sg_probe_log *log, const sg_probe *probe)
{
    const sg_probe *first = log->probes;
    return probe->failed && !probe->inconclusive && probe->status == first->status &&
           probe->crash == first->crash;
}

/* False if the run says nothing. `limit_ms` is lowered to what could be given. */
static bool observe(sg_probe_log *log, const sg_buffer *text, const sg_traits *traits, bool fresh,
                    double *limit_ms, sg_observation *seen)
{
    const sg_program_under_test *program = log->program;
    int64_t time_left = time_left_ms(log);
    *limit_ms = SG_MIN(*limit_ms, (double)SG_MIN(program->limit_ms, time_left));
    if (time_left == 0)
        return false;
    program->show(program->user, SG_MSG("explain.progress", SG_KEY(log->doing), log->probe_count,
                                        log->best->traits.tokens));
    sg_probe_request request = {text, traits->right.answer.size, (int64_t)*limit_ms, fresh};
    log->failed = !program->run(program->user, request, seen, log->error);
    if (log->failed)
        return false;
    log->runs += sg_ended_by_itself(seen->status) ? 1 : RUNS_PER_HANG;
    return seen->status != SG_RUN_CANCELLED;
}

static bool is_known_to_hang(const sg_probe_log *log)
{
    for (size_t i = 0; i < log->probe_count; i++)
        if (log->probes[i].status == SG_RUN_TIMED_OUT && !log->probes[i].inconclusive)
            return true;
    return false;
}

static bool is_inconclusive(const sg_probe_log *log, const sg_probe *probe, double limit_ms)
{
    double weight = probe->traits.right.weight;
    if (probe->status == SG_RUN_OUT_OF_MEMORY)
        return weight > LIGHT_WEIGHT;
    if (probe->status != SG_RUN_TIMED_OUT)
        return false;
    /* Under a tiny --time-scale even the judge's limit is below the least patience. */
    double margin = (double)log->program->least_limit_ms;
    return limit_ms < (double)log->program->limit_ms
               ? limit_ms < sg_hang_limit_ms(log, weight)
               : limit_ms + margin < sg_hang_limit_ms(log, weight);
}

void sg_review_first_probe(sg_probe_log *log)
{
    log->probes->inconclusive = is_inconclusive(log, log->probes, (double)log->program->limit_ms);
}

static void drop_bulk(sg_probe_log *log, const sg_probe *probe)
{
    if (probe != log->probes && probe != log->best && probe->text.size > SG_BULKY_INPUT)
        sg_buffer_free(&log->probes[probe - log->probes].text);
}

static void keep_if_best(sg_probe_log *log, const sg_probe *probe)
{
    const sg_probe *former = log->best;
    if (is_sound(log) && sg_fails_alike(log, probe) &&
        sg_is_smaller(&probe->traits, &former->traits)) {
        log->best = probe;
        log->program->found(log->program->user, &probe->text);
    }
    drop_bulk(log, former);
    drop_bulk(log, probe);
}

const sg_probe *sg_run_probe(sg_probe_log *log, const sg_buffer *text, const sg_traits *traits)
{
    const sg_probe *known = sg_find_probe(log, traits);
    if (known || !sg_stage_goes_on(log))
        return known;
    sg_observation seen;
    double limit_ms = sg_hang_limit_ms(log, traits->right.weight);
    if (!observe(log, text, traits, false, &limit_ms, &seen))
        return NULL;
    if (seen.status == SG_RUN_TIMED_OUT && limit_ms < (double)log->program->limit_ms &&
        !is_known_to_hang(log)) {
        limit_ms = 2 * limit_ms + SECOND_CHANCE_MS;
        if (!observe(log, text, traits, false, &limit_ms, &seen))
            return NULL;
    }
    sg_probe *probe = record(log, text, traits, seen);
    probe->inconclusive = is_inconclusive(log, probe, limit_ms);
    keep_if_best(log, probe);
    return probe;
}

void sg_repeat_probe(sg_probe_log *log, const sg_probe *probe)
{
    sg_observation seen;
    double limit_ms = (double)log->program->limit_ms;
    if (!sg_ended_by_itself(probe->status) || !sg_can_reuse(probe) || !sg_stage_goes_on(log) ||
        probe->ms > time_left_ms(log) - log->spared_ms ||
        !observe(log, &probe->text, &probe->traits, true, &limit_ms, &seen) ||
        !sg_ended_by_itself(seen.status))
        return;
    sg_digest output = sg_digest_of(seen.output);
    log->unsteady |= seen.status != probe->status ||
                     (seen.status == SG_RUN_ANSWERED && !sg_same_digest(&output, &probe->output));
}
