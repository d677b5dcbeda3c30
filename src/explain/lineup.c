#include "explain/lineup.h"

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

sg_prediction sg_predict_by(sg_examiner *examiner, const sg_explanation *explanation)
{
    sg_rules rules;
    (void)patch_rules(&rules, examiner->problem, explanation); /* it was tried when it was added */
    return sg_predict(examiner, &rules);
}

sg_prediction sg_predict_without(sg_examiner *examiner, const sg_explanation *explanation,
                                 size_t index)
{
    sg_explanation rest = {{explanation->mistakes[1 - index]}, explanation->count - 1};
    return sg_predict_by(examiner, &rest);
}

static void add(sg_lineup *lineup, const sangeo_problem *problem, sg_explanation explanation)
{
    sg_rules rules;
    if (patch_rules(&rules, problem, &explanation))
        lineup->candidates[lineup->count++] = (sg_candidate){.explanation = explanation};
}

bool sg_lineup_open(sg_lineup *lineup, sg_lab *lab)
{
    const sangeo_problem *problem = lab->examiner.problem;
    const sg_mistake *known = problem->mistakes->list;
    size_t count = problem->mistakes->count;
    *lineup = (sg_lineup){.candidates = calloc(count * (count + 1) / 2 + 1, sizeof(sg_candidate))};
    if (!lineup->candidates) {
        lab->examiner.failed = true;
        return false;
    }
    for (size_t i = 0; i < count; i++)
        add(lineup, problem, (sg_explanation){{&known[i]}, 1});
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count; j++)
            add(lineup, problem, (sg_explanation){{&known[i], &known[j]}, 2});
    return true;
}

sg_fit sg_fit_of(const sg_prediction *prediction, const sg_probe *probe)
{
    if (!sg_says_something(prediction))
        return SG_SILENT;
    /* An endless loop may also fill the memory, the output or the stack. */
    if (prediction->outcome == SG_ENDLESS)
        return probe->fate == SG_ANSWERED ? SG_CONTRADICTS : SG_FITS;
    if (probe->fate == SG_ANSWERED)
        return sg_same_digest(&prediction->answer, &probe->output) ? SG_FITS : SG_CONTRADICTS;
    bool exhausted = probe->fate == SG_TIMED_OUT || probe->fate == SG_OUT_OF_MEMORY;
    bool heavier = prediction->weight > MUCH_HEAVIER * probe->traits.right.weight;
    return probe->excused || (exhausted && heavier) ? SG_SILENT : SG_CONTRADICTS;
}

static bool load_probe(sg_lab *lab, const sg_probe *probe)
{
    return probe->text.size > 0 && sg_load(&lab->examiner, &probe->text);
}

static void hold_against(sg_lineup *lineup, sg_lab *lab, const sg_probe *probe)
{
    if (lineup->count == 0 || !load_probe(lab, probe))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < lineup->count; i++) {
        sg_candidate candidate = lineup->candidates[i];
        sg_prediction prediction = sg_predict_by(&lab->examiner, &candidate.explanation);
        if (sg_fit_of(&prediction, probe) != SG_CONTRADICTS)
            lineup->candidates[kept++] = candidate;
    }
    lineup->count = kept;
}

/* Failures rule out most, and the light ones do it cheaply. */
static int turn_of(const sg_lab *lab, const sg_probe *probe)
{
    enum { LIGHT = 2000 };
    if (probe->traits.right.weight > LIGHT)
        return probe == lab->probes || !probe->failed ? 3 : 2;
    return probe->failed ? 0 : 1;
}

void sg_eliminate(sg_lineup *lineup, sg_lab *lab)
{
    enum { TURNS = 4 };
    for (int turn = 0; turn < TURNS; turn++)
        for (size_t i = lineup->checked; i < lab->probe_count; i++)
            if (turn_of(lab, &lab->probes[i]) == turn)
                hold_against(lineup, lab, &lab->probes[i]);
    lineup->checked = lab->probe_count;
}

static void weigh_probe(sg_candidate *candidate, sg_lab *lab, const sg_probe *probe)
{
    const sg_explanation *explanation = &candidate->explanation;
    sg_prediction whole = sg_predict_by(&lab->examiner, explanation);
    if (sg_fit_of(&whole, probe) != SG_FITS)
        return;
    candidate->fitted.runs++;
    candidate->fitted.failed += probe->failed;
    for (size_t i = 0; i < explanation->count; i++) {
        sg_prediction rest = explanation->count == 1
                                 ? probe->traits.right
                                 : sg_predict_without(&lab->examiner, explanation, i);
        candidate->witnesses[i] += sg_fit_of(&rest, probe) == SG_CONTRADICTS;
    }
}

void sg_weigh_evidence(sg_candidate *candidate, sg_lab *lab)
{
    for (; candidate->weighed < lab->probe_count; candidate->weighed++)
        if (load_probe(lab, &lab->probes[candidate->weighed]))
            weigh_probe(candidate, lab, &lab->probes[candidate->weighed]);
}
