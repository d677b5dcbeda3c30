#include "cli/report_diagnosis.h"
#include "host/posix/os/json.h"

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

/* `phase` may be NULL. */
static json_t *split_json(const char *id, const char *phase, sg_tally with, sg_tally without)
{
    /* clang-format off */
    return json_pack("{ss ss? sI sI sI sI}",
        "id", id,
        "phase", phase,
        "runs", (json_int_t)with.runs,
        "failed", (json_int_t)with.failed,
        "other_runs", (json_int_t)without.runs,
        "other_failed", (json_int_t)without.failed);
    /* clang-format on */
}

static json_t *telltale_json(const sg_telltale *sign)
{
    char array[SG_ERROR_SIZE];
    sg_buffer id = sg_buffer_over(array, sizeof array);
    sg_append_printf(&id, "%s=", sign->field.name);
    if (sign->field.words)
        sg_append_text(&id, sign->field.words[sign->field.value]);
    else
        sg_append_int(&id, sign->field.value);
    return split_json(array, NULL, sign->with, sign->without);
}

static json_t *situations_json(const sg_model *model, const sg_diagnosis *diagnosis)
{
    json_t *all = json_array();
    if (diagnosis->telltale.with.runs > 0)
        all = sg_json_push(all, telltale_json(&diagnosis->telltale));
    for (size_t i = 0; i < diagnosis->separation_count; i++) {
        const sg_separation *found = &diagnosis->separations[i];
        const sg_situation *situation = &model->situations[found->situation];
        all = sg_json_push(all, split_json(situation->id, model->phases[situation->phase],
                                           found->with, found->without));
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
