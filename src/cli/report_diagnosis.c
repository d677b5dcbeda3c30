#include "cli/report_diagnosis.h"

#include "core/rules.h"
#include "os/json.h"

#include <string.h>

enum { LEAST_CAPACITY = 8 };

typedef struct {
    sg_buffer *out;
    const sangeo_problem *problem;
    sg_voice voice;
    const sg_diagnosis *diagnosis;
} teller;

static void say(const teller *t, sg_message message)
{
    sg_append_message(t->out, t->voice, message);
}

static void say_line(const teller *t, sg_message message)
{
    say(t, message);
    sg_append_char(t->out, '\n');
}

static sg_arg wording(const teller *t, const char *group, const char *id, const char *part)
{
    return SG_RAW(sg_text_of(t->voice, group, id, part));
}

static sg_arg as_if(const teller *t, const sg_mistake *mistake)
{
    return SG_RAW(sg_mistake_as_if(t->voice, mistake));
}

static sg_arg situation_text(const teller *t, size_t index)
{
    return wording(t, "situation", t->problem->model->situations[index].id, NULL);
}

static void tell_rivals(const teller *t)
{
    char array[SG_ERROR_SIZE];
    sg_buffer list = sg_buffer_over(array, sizeof array);
    for (size_t i = 1; i < t->diagnosis->explanation_count; i++) {
        const sg_explanation *rival = &t->diagnosis->explanations[i];
        for (size_t j = 0; j < rival->count; j++)
            sg_append_printf(&list, "%s%s",
                             j > 0   ? " + "
                             : i > 1 ? "; "
                                     : "",
                             sg_text_of(t->voice, "mistake", rival->mistakes[j]->id, NULL));
    }
    if (list.size > 0)
        say_line(t, SG_MSG("why.rivals", SG_RAW(array)));
}

static void tell_mistakes(const teller *t)
{
    const sg_explanation *first = t->diagnosis->explanations;
    const sg_mistake *const *mistakes = first->mistakes;
    size_t probes = t->diagnosis->probes.runs;
    say_line(t, first->count == 1 ? SG_MSG("why.as-if", probes, as_if(t, mistakes[0]))
                                  : SG_MSG("why.as-if-both", probes, as_if(t, mistakes[0]),
                                           as_if(t, mistakes[1])));
    tell_rivals(t);
    for (size_t i = 0; i < first->count; i++)
        say_line(t, SG_MSG("why.rule", wording(t, "mistake", mistakes[i]->id, "rule")));
    for (size_t i = 0; i < first->count; i++)
        say_line(t, SG_MSG("why.look", wording(t, "mistake", mistakes[i]->id, "look")));
}

static void tell_separation(const teller *t, const char *key, const sg_separation *separation)
{
    say_line(t,
             SG_MSG(key, situation_text(t, separation->situation), separation->with.failed,
                    separation->with.runs, separation->without.failed, separation->without.runs));
}

static void tell_threshold(const teller *t)
{
    const sg_threshold *size = &t->diagnosis->threshold;
    if (size->reached.runs == 0)
        return;
    sg_arg what = size->axis ? wording(t, "axis", size->axis->id, NULL) : SG_KEY("why.the-answer");
    say(t, SG_MSG("why.threshold", what, size->least, size->reached.failed, size->reached.runs,
                  size->below.runs));
    say_line(t, size->least >= LEAST_CAPACITY ? SG_MSG("why.check-capacities") : (sg_message){0});
}

static void tell_divergence(const teller *t)
{
    const sg_divergence *first = &t->diagnosis->divergence;
    if (!first->axis)
        return;
    sg_arg axis = wording(t, "axis", first->axis->id, NULL);
    say_line(t, first->step > first->axis->min ? SG_MSG("why.diverges", first->step, axis)
                                               : SG_MSG("why.diverges-at-once", first->step));
}

static void tell_tendency(const teller *t)
{
    static const char *const keys[] = {
        [SG_PRINTS_NOTHING] = "why.prints-nothing",
        [SG_PRINTS_THE_SAME] = "why.prints-the-same",
        [SG_PRINTS_TOO_MUCH] = "why.prints-too-much",
        [SG_PRINTS_TOO_LITTLE] = "why.prints-too-little",
        [SG_OFF_BY_CONSTANT] = "why.off-by",
        [SG_TOO_HIGH] = "why.too-high",
        [SG_TOO_LOW] = "why.too-low",
    };
    if (t->diagnosis->tendency != SG_NO_TENDENCY)
        say_line(t, SG_MSG(keys[t->diagnosis->tendency], t->diagnosis->offset));
}

static void tell_situations_met(const teller *t)
{
    char array[SG_ERROR_SIZE];
    sg_buffer list = sg_buffer_over(array, sizeof array);
    for (size_t i = 0; i < t->problem->model->situation_count; i++)
        if (t->diagnosis->notable >> i & 1)
            sg_append_message(&list, t->voice,
                              SG_MSG(list.size > 0 ? "why.next-situation" : "why.first-situation",
                                     situation_text(t, i)));
    if (list.size > 0)
        say_line(t, SG_MSG("why.situations-met", SG_RAW(array)));
}

static void tell_clues(const teller *t, bool has_crash)
{
    const sg_diagnosis *diagnosis = t->diagnosis;
    const sg_model *model = t->problem->model;
    sg_tally all = diagnosis->probes;
    if (diagnosis->separation_count > 0)
        tell_separation(t, "why.separation", diagnosis->separations);
    tell_threshold(t);
    if (diagnosis->separation_count == 0 && diagnosis->threshold.reached.runs == 0 && !has_crash)
        say_line(t, all.failed == all.runs ? SG_MSG("why.always", all.runs)
                                           : SG_MSG("why.no-separation", all.failed, all.runs));
    tell_divergence(t);
    tell_tendency(t);
    if (diagnosis->separation_count > 0) {
        const char *phase =
            model->phases[model->situations[diagnosis->separations->situation].phase];
        say_line(t, SG_MSG("why.governing-rule", wording(t, "phase", phase, NULL),
                           wording(t, "phase", phase, "rule")));
    }
    for (size_t i = 1; i < diagnosis->separation_count; i++)
        tell_separation(t, "why.also", &diagnosis->separations[i]);
    if (diagnosis->hangs || (diagnosis->separation_count == 0 && !has_crash))
        tell_situations_met(t);
}

void cli_append_diagnosis(sg_buffer *out, const sangeo_problem *problem, sangeo_locale locale,
                          const sg_findings *findings)
{
    teller t = {out, problem, sg_problem_voice(problem, locale), &findings->diagnosis};
    if (findings->unsteady)
        say_line(&t, SG_MSG("why.unsteady"));
    else if (findings->diagnosis.explanation_count > 0)
        tell_mistakes(&t);
    else if (findings->disclosed)
        tell_clues(&t, findings->has_crash);
    if (findings->cut_short)
        say_line(&t, SG_MSG("why.cut-short"));
}

static json_t *mistakes_json(const sg_diagnosis *diagnosis)
{
    json_t *all = json_array();
    for (size_t i = 0; i < diagnosis->explanation_count; i++) {
        json_t *ids = json_array();
        for (size_t j = 0; j < diagnosis->explanations[i].count; j++)
            ids = sg_json_push(ids, json_string(diagnosis->explanations[i].mistakes[j]->id));
        all = sg_json_push(all, ids);
    }
    return all;
}

static json_t *situations_json(const sg_model *model, const sg_diagnosis *diagnosis)
{
    json_t *all = json_array();
    for (size_t i = 0; i < diagnosis->separation_count; i++) {
        const sg_separation *found = &diagnosis->separations[i];
        const sg_situation *situation = &model->situations[found->situation];
        /* clang-format off */
        all = sg_json_push(all, json_pack("{ss ss sI sI sI sI}",
            "id", situation->id,
            "phase", model->phases[situation->phase],
            "runs", (json_int_t)found->with.runs,
            "failed", (json_int_t)found->with.failed,
            "other_runs", (json_int_t)found->without.runs,
            "other_failed", (json_int_t)found->without.failed));
        /* clang-format on */
    }
    return all;
}

static json_t *number_or_null(bool known, int64_t number)
{
    return known ? json_integer(number) : json_null();
}

json_t *cli_diagnosis_json(const sangeo_problem *problem, const sg_findings *findings)
{
    const sg_diagnosis *diagnosis = &findings->diagnosis;
    if (!findings->disclosed && !findings->unsteady && !findings->has_crash)
        return json_null();
    /* clang-format off */
    return json_pack("{so sI so so so sb}",
        "mistakes", mistakes_json(diagnosis),
        "probes", (json_int_t)diagnosis->probes.runs,
        "situations", situations_json(problem->model, diagnosis),
        "first_wrong_step", number_or_null(diagnosis->divergence.axis, diagnosis->divergence.step),
        "line", number_or_null(findings->has_crash && findings->crash.line, findings->crash.line),
        "unsteady", findings->unsteady);
    /* clang-format on */
}
