#include "cli/report.h"
#include "cli/report_diagnosis.h"
#include "host/posix/os/json.h"

#include <string.h>

enum { SCHEMA = 1, MAX_TEXT_SIZE = 64 * 1024 };

static json_t *text_json(const sg_buffer *text)
{
    return text->size > MAX_TEXT_SIZE ? json_null()
                                      : sg_json_text(sg_buffer_text(text), text->size);
}

static json_t *path_json(const char *path)
{
    return *path ? sg_json_text(path, strlen(path)) : json_null();
}

static json_t *counterexample_json(const cli_report *report)
{
    const sg_trial *failure = &report->judgement.failure;
    if (!cli_has_counterexample(report))
        return json_null();
    return json_pack("{so so so so}", "file", path_json(report->input_path), "input",
                     text_json(&failure->input), "expected", text_json(&failure->expected),
                     "actual", text_json(&failure->result.output));
}

/* There is no time or memory where nothing ran. */
static json_t *measure_json(const cli_report *report, int64_t measure)
{
    return report->judgement.cases_run > 0 ? json_integer(measure) : json_null();
}

void cli_append_report_json(sg_buffer *out, const cli_report *report, bool names_source)
{
    const sg_judgement *judgement = &report->judgement;
    const sangeo_problem *problem = report->target.problem;
    /* clang-format off */
    json_t *object = json_pack("{si ss ss ss sI so so so so so}",
        "schema", SCHEMA,
        "problem", problem->id,
        "lang", sg_language_id(sg_program_language(report->program)),
        "verdict", sg_verdict_code(cli_verdict(report)),
        "cases_run", (json_int_t)judgement->cases_run,
        "max_time_ms", measure_json(report, judgement->max_time_ms),
        "max_memory_kb", measure_json(report, judgement->max_memory_kb),
        "counterexample", counterexample_json(report),
        "diagnosis", cli_diagnosis_json(problem, &report->findings),
        "replay", path_json(report->page_path));
    /* clang-format on */
    if (names_source)
        out->failed |= json_object_set_new(object, "source", path_json(report->target.source)) != 0;
    sg_append_json_line(out, object);
}
