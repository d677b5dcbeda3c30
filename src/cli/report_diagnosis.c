#include "cli/report_diagnosis.h"

#include "model/rules.h"

enum { LEAST_CAPACITY = 8 };

typedef struct {
    sg_buffer *out;
    const sangeo_problem *problem;
    sg_message_context messages;
    const sg_diagnosis *diagnosis;
} teller;

static void say(const teller *t, sg_message message)
{
    sg_append_message(t->out, t->messages, message);
}

static void say_line(const teller *t, sg_message message)
{
    say(t, message);
    sg_append_char(t->out, '\n');
}

static sg_arg wording(const teller *t, const char *group, const char *id, const char *part)
{
    return SG_RAW(sg_text_of(t->messages, group, id, part));
}

static sg_arg as_if(const teller *t, const sg_mistake *mistake)
{
    return SG_RAW(sg_mistake_as_if(t->messages, mistake));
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
                             sg_text_of(t->messages, "mistake", rival->mistakes[j]->id, NULL));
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

static sg_arg value_of(const sg_field *field)
{
    return field->words ? SG_RAW(field->words[field->value]) : SG_ARG(field->value);
}

static void tell_telltale(const teller *t)
{
    const sg_telltale *sign = &t->diagnosis->telltale;
    if (sign->with.runs > 0)
        say_line(t, SG_MSG("why.telltale", SG_KEY(sign->field.name), value_of(&sign->field),
                           sign->with.failed, sign->with.runs, sign->without.runs));
}

static void tell_threshold(const teller *t)
{
    const sg_threshold *size = &t->diagnosis->threshold;
    if (size->reached.runs == 0)
        return;
    sg_arg what = size->axis ? SG_RAW(size->axis->symbol) : SG_KEY("why.the-answer");
    say(t, SG_MSG("why.threshold", what, size->least, size->reached.failed, size->reached.runs,
                  size->below.runs));
    say_line(t, size->least >= LEAST_CAPACITY ? SG_MSG("why.check-capacities") : (sg_message){0});
}

static void tell_divergence(const teller *t)
{
    const sg_divergence *first = &t->diagnosis->divergence;
    if (!first->axis)
        return;
    sg_arg axis = SG_RAW(first->axis->symbol);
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
            sg_append_message(&list, t->messages,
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
    bool has_telltale = diagnosis->telltale.with.runs > 0;
    bool is_open = diagnosis->separation_count == 0 && !has_telltale && !has_crash;
    tell_telltale(t);
    if (diagnosis->separation_count > 0)
        tell_separation(t, has_telltale ? "why.also" : "why.separation", diagnosis->separations);
    tell_threshold(t);
    if (is_open && diagnosis->threshold.reached.runs == 0)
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
    if (diagnosis->hangs || is_open)
        tell_situations_met(t);
}

void cli_append_diagnosis(sg_buffer *out, const sangeo_problem *problem, sangeo_locale locale,
                          const sg_findings *findings)
{
    teller t = {out, problem, sg_problem_messages(problem, locale), &findings->diagnosis};
    if (findings->unsteady)
        say_line(&t, SG_MSG("why.unsteady"));
    else if (findings->diagnosis.explanation_count > 0)
        tell_mistakes(&t);
    else if (findings->disclosed)
        tell_clues(&t, findings->has_crash);
    if (findings->cut_short)
        say_line(&t, SG_MSG("why.cut-short"));
}
