#include "explain/diagnose/candidates.h"

#include <stdlib.h>

/* A mistaken run this many times heavier than the right one may well run out of time or memory. */
enum { MUCH_HEAVIER = 4 };

static bool patch_rules(sg_rules *rules, const sangeo_problem *problem,
                        const sg_explanation *explanation)
{
    sg_right_rules(rules, problem);
    for (size_t i = 0; i < explanation->count; i++)
        if (!sg_add_mistake(rules, explanation->mistakes[i]))
            return false;
    return true;
}

sg_prediction sg_predict_by(sg_evaluator *evaluator, const sg_explanation *explanation)
{
    sg_rules rules;
    (void)patch_rules(&rules, evaluator->problem, explanation); /* it was tried when it was added */
    return sg_predict(evaluator, &rules);
}

sg_prediction sg_predict_without(sg_evaluator *evaluator, const sg_explanation *explanation,
                                 size_t index)
{
    sg_explanation rest = {{explanation->mistakes[1 - index]}, explanation->count - 1};
    return sg_predict_by(evaluator, &rest);
}

static void add(sg_candidates *candidates, const sangeo_problem *problem,
                sg_explanation explanation)
{
    sg_rules rules;
    if (patch_rules(&rules, problem, &explanation))
        candidates->list[candidates->count++] = (sg_candidate){.explanation = explanation};
}

bool sg_candidates_open(sg_candidates *candidates, sg_probe_log *log)
{
    const sangeo_problem *problem = log->evaluator.problem;
    const sg_mistake *known = problem->mistakes->list;
    size_t count = problem->mistakes->count;
    *candidates =
        (sg_candidates){.list = calloc(count * (count + 1) / 2 + 1, sizeof(sg_candidate))};
    if (!candidates->list) {
        log->evaluator.failed = true;
        return false;
    }
    for (size_t i = 0; i < count; i++)
        add(candidates, problem, (sg_explanation){{&known[i]}, 1});
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count; j++)
            add(candidates, problem, (sg_explanation){{&known[i], &known[j]}, 2});
    return true;
}

sg_fit sg_fit_of(const sg_prediction *prediction, const sg_probe *probe)
{
    if (!sg_says_something(prediction))
        return SG_SILENT;
    /* An endless loop may also fill the memory, the output or the stack. */
    if (prediction->outcome == SG_ENDLESS)
        return probe->status == SG_RUN_ANSWERED ? SG_CONTRADICTS : SG_FITS;
    if (probe->status == SG_RUN_ANSWERED)
        return sg_same_digest(&prediction->answer, &probe->output) ? SG_FITS : SG_CONTRADICTS;
    bool exhausted = probe->status == SG_RUN_TIMED_OUT || probe->status == SG_RUN_OUT_OF_MEMORY;
    bool heavier = prediction->weight > MUCH_HEAVIER * probe->traits.right.weight;
    return probe->inconclusive || (exhausted && heavier) ? SG_SILENT : SG_CONTRADICTS;
}

static bool load_probe(sg_probe_log *log, const sg_probe *probe)
{
    return probe->text.size > 0 && sg_load(&log->evaluator, &probe->text);
}

static void hold_against(sg_candidates *candidates, sg_probe_log *log, const sg_probe *probe)
{
    if (candidates->count == 0 || !load_probe(log, probe))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        sg_candidate candidate = candidates->list[i];
        sg_prediction prediction = sg_predict_by(&log->evaluator, &candidate.explanation);
        if (sg_fit_of(&prediction, probe) != SG_CONTRADICTS)
            candidates->list[kept++] = candidate;
    }
    candidates->count = kept;
}

/* Failures rule out most, and the light ones do it cheaply. */
static int turn_of(const sg_probe_log *log, const sg_probe *probe)
{
    enum { LIGHT = 2000 };
    if (probe->traits.right.weight > LIGHT)
        return probe == log->probes || !probe->failed ? 3 : 2;
    return probe->failed ? 0 : 1;
}

void sg_eliminate(sg_candidates *candidates, sg_probe_log *log)
{
    enum { TURNS = 4 };
    for (int turn = 0; turn < TURNS; turn++)
        for (size_t i = candidates->checked; i < log->probe_count; i++)
            if (turn_of(log, &log->probes[i]) == turn)
                hold_against(candidates, log, &log->probes[i]);
    candidates->checked = log->probe_count;
}

static void count_probe(sg_candidate *candidate, sg_probe_log *log, const sg_probe *probe)
{
    const sg_explanation *explanation = &candidate->explanation;
    sg_prediction whole = sg_predict_by(&log->evaluator, explanation);
    if (sg_fit_of(&whole, probe) != SG_FITS)
        return;
    candidate->fitted.runs++;
    candidate->fitted.failed += probe->failed;
    for (size_t i = 0; i < explanation->count; i++) {
        sg_prediction rest = explanation->count == 1
                                 ? probe->traits.right
                                 : sg_predict_without(&log->evaluator, explanation, i);
        candidate->witnesses[i] += sg_fit_of(&rest, probe) == SG_CONTRADICTS;
    }
}

void sg_count_evidence(sg_candidate *candidate, sg_probe_log *log)
{
    for (; candidate->counted < log->probe_count; candidate->counted++)
        if (load_probe(log, &log->probes[candidate->counted]))
            count_probe(candidate, log, &log->probes[candidate->counted]);
}
