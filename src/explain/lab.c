#include "explain/lab.h"

#include "base/hash.h"
#include "explain/edit.h"
#include "explain/pace.h"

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

static int64_t time_left_ms(const sg_lab *lab)
{
    return lab->suspect->time_left_ms(lab->suspect->user);
}

static bool is_sound(sg_lab *lab)
{
    if (lab->examiner.failed && !lab->failed)
        lab->failed = !sg_fail_memory(lab->error);
    return !lab->failed;
}

static sg_probe *record(sg_lab *lab, const sg_buffer *text, const sg_traits *traits,
                        sg_observation seen)
{
    sg_probe *probe = &lab->probes[lab->probe_count++];
    *probe = (sg_probe){.traits = *traits, .fate = seen.fate, .crash = seen.crash, .ms = seen.ms};
    probe->output = sg_digest_of(seen.output);
    probe->failed =
        seen.fate != SG_ANSWERED || !sg_same_digest(&probe->output, &traits->right.answer);
    sg_copy_text(&probe->text, text);
    lab->examiner.failed |= probe->text.failed;
    return probe;
}

bool sg_lab_open(sg_lab *lab, const sg_suspect *suspect, const sg_buffer *input,
                 sg_observation failure, sg_error *error)
{
    *lab = (sg_lab){.suspect = suspect, .error = error, .failed = true};
    if (!sg_examiner_open(&lab->examiner, suspect->problem, error) ||
        !sg_suite_open(&lab->suite, suspect->problem, error))
        return false;
    lab->probes = malloc(SG_MAX_PROBES * sizeof *lab->probes);
    if (!lab->probes)
        return sg_fail_memory(error);
    sg_traits traits;
    if (!sg_examine(&lab->examiner, input, &traits))
        return lab->examiner.failed
                   ? sg_fail_memory(error)
                   : sg_fail(error, SANGEO_INVALID_INPUT, SG_MSG("explain.invalid-input"));
    lab->best = record(lab, input, &traits, failure);
    lab->probes->excused = failure.fate == SG_TIMED_OUT; /* until it is reviewed */
    lab->failed = false;
    return is_sound(lab);
}

bool sg_lab_close(sg_lab *lab)
{
    bool ok = is_sound(lab);
    for (size_t i = 0; i < lab->probe_count; i++)
        sg_buffer_free(&lab->probes[i].text);
    free(lab->probes);
    sg_suite_close(&lab->suite);
    sg_examiner_close(&lab->examiner);
    return ok;
}

void sg_begin_stage(sg_lab *lab, sg_stage stage)
{
    uint64_t seed = sg_hash(SG_HASH_START, stage.doing, strlen(stage.doing));
    lab->choices = sg_random_choices(seed + stage.runs);
    lab->doing = stage.doing;
    lab->last_run = lab->runs + stage.runs;
    lab->last_effort = lab->examiner.effort + stage.effort;
    lab->spared_ms = time_left_ms(lab) * (100 - stage.time_percent) / 100;
}

bool sg_stage_goes_on(sg_lab *lab)
{
    if (!is_sound(lab) || lab->runs >= lab->last_run || lab->probe_count == SG_MAX_PROBES ||
        lab->examiner.effort >= lab->last_effort)
        return false;
    bool in_time = time_left_ms(lab) > lab->spared_ms;
    lab->cut_short |= !in_time;
    return in_time;
}

bool sg_is_quick(const sg_lab *lab, double weight)
{
    double runs_left = (double)(lab->last_run - SG_MIN(lab->runs, lab->last_run) + 1);
    double time_left = (double)(time_left_ms(lab) - lab->spared_ms);
    double share = SG_MIN(time_left * QUICK_FACTOR / runs_left, time_left);
    return sg_expected_ms(lab, weight) <= 2 * sg_fastest_ms(lab) + share;
}

bool sg_can_afford_hang(const sg_lab *lab)
{
    int hangs = 0;
    int64_t spent_ms = 0;
    for (size_t i = 1; i < lab->probe_count; i++) {
        hangs += lab->probes[i].fate == SG_TIMED_OUT;
        spent_ms += lab->probes[i].fate == SG_TIMED_OUT ? lab->probes[i].ms : 0;
    }
    return hangs < NEEDED_HANGS || spent_ms < time_left_ms(lab) / 3;
}

const sg_probe *sg_find_probe(const sg_lab *lab, const sg_traits *traits)
{
    for (size_t i = 0; i < lab->probe_count; i++)
        if (lab->probes[i].traits.hash == traits->hash)
            return &lab->probes[i];
    return NULL;
}

bool sg_fails_alike(const sg_lab *lab, const sg_probe *probe)
{
    const sg_probe *first = lab->probes;
    return probe->failed && !probe->excused && probe->fate == first->fate &&
           probe->crash == first->crash;
}

/* False if the run says nothing. `limit_ms` is lowered to what could be given. */
static bool observe(sg_lab *lab, const sg_buffer *text, const sg_traits *traits, bool fresh,
                    double *limit_ms, sg_observation *seen)
{
    const sg_suspect *suspect = lab->suspect;
    int64_t time_left = time_left_ms(lab);
    *limit_ms = SG_MIN(*limit_ms, (double)SG_MIN(suspect->limit_ms, time_left));
    if (time_left == 0)
        return false;
    suspect->show(suspect->user, SG_MSG("explain.progress", SG_KEY(lab->doing), lab->probe_count,
                                        lab->best->traits.tokens));
    sg_request request = {text, traits->right.answer.size, (int64_t)*limit_ms, fresh};
    lab->failed = !suspect->run(suspect->user, request, seen, lab->error);
    if (lab->failed)
        return false;
    lab->runs += sg_ended_by_itself(seen->fate) ? 1 : RUNS_PER_HANG;
    return seen->fate != SG_ABANDONED;
}

static bool is_known_to_hang(const sg_lab *lab)
{
    for (size_t i = 0; i < lab->probe_count; i++)
        if (lab->probes[i].fate == SG_TIMED_OUT && !lab->probes[i].excused)
            return true;
    return false;
}

static bool is_excused(const sg_lab *lab, const sg_probe *probe, double limit_ms)
{
    double weight = probe->traits.right.weight;
    if (probe->fate == SG_OUT_OF_MEMORY)
        return weight > LIGHT_WEIGHT;
    if (probe->fate != SG_TIMED_OUT)
        return false;
    /* Under a tiny --time-scale even the judge's limit is below the least patience. */
    double margin = (double)lab->suspect->least_limit_ms;
    return limit_ms < (double)lab->suspect->limit_ms
               ? limit_ms < sg_patience_ms(lab, weight)
               : limit_ms + margin < sg_patience_ms(lab, weight);
}

void sg_review_first_probe(sg_lab *lab)
{
    lab->probes->excused = is_excused(lab, lab->probes, (double)lab->suspect->limit_ms);
}

static void drop_bulk(sg_lab *lab, const sg_probe *probe)
{
    if (probe != lab->probes && probe != lab->best && probe->text.size > SG_BULKY_INPUT)
        sg_buffer_free(&lab->probes[probe - lab->probes].text);
}

static void keep_if_best(sg_lab *lab, const sg_probe *probe)
{
    const sg_probe *former = lab->best;
    if (is_sound(lab) && sg_fails_alike(lab, probe) &&
        sg_is_smaller(&probe->traits, &former->traits)) {
        lab->best = probe;
        lab->suspect->found(lab->suspect->user, &probe->text);
    }
    drop_bulk(lab, former);
    drop_bulk(lab, probe);
}

const sg_probe *sg_run_probe(sg_lab *lab, const sg_buffer *text, const sg_traits *traits)
{
    const sg_probe *known = sg_find_probe(lab, traits);
    if (known || !sg_stage_goes_on(lab))
        return known;
    sg_observation seen;
    double limit_ms = sg_patience_ms(lab, traits->right.weight);
    if (!observe(lab, text, traits, false, &limit_ms, &seen))
        return NULL;
    if (seen.fate == SG_TIMED_OUT && limit_ms < (double)lab->suspect->limit_ms &&
        !is_known_to_hang(lab)) {
        limit_ms = 2 * limit_ms + SECOND_CHANCE_MS;
        if (!observe(lab, text, traits, false, &limit_ms, &seen))
            return NULL;
    }
    sg_probe *probe = record(lab, text, traits, seen);
    probe->excused = is_excused(lab, probe, limit_ms);
    keep_if_best(lab, probe);
    return probe;
}

void sg_repeat_probe(sg_lab *lab, const sg_probe *probe)
{
    sg_observation seen;
    double limit_ms = (double)lab->suspect->limit_ms;
    if (!sg_ended_by_itself(probe->fate) || !sg_can_reuse(probe) || !sg_stage_goes_on(lab) ||
        probe->ms > time_left_ms(lab) - lab->spared_ms ||
        !observe(lab, &probe->text, &probe->traits, true, &limit_ms, &seen) ||
        !sg_ended_by_itself(seen.fate))
        return;
    sg_digest output = sg_digest_of(seen.output);
    lab->unsteady |= seen.fate != probe->fate ||
                     (seen.fate == SG_ANSWERED && !sg_same_digest(&output, &probe->output));
}
