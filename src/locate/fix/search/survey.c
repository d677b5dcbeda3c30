#include "locate/fix/search/survey.h"

enum {
    WANTED = 48,
    GROWTH = 6, /* a fix may make a run this many times as long */
    LEAST_STEPS = 600,
    MOST_PASSING = 10,
    MOST_FAILING = 16,
    LEAST_OF_EACH = 3
};

static bool ended_well(const sg_plain_run *run)
{
    return run->letter == '+' || run->letter == '-' || run->letter == '#';
}

static void sum_up(sg_survey *survey)
{
    int64_t total = 0, ended = 0;
    survey->passing = survey->failing = 0;
    for (const sg_plain_run *run = survey->runs; run < survey->runs + survey->count; run++) {
        survey->passing += run->letter == '+';
        survey->failing += sg_run_failed(run);
        if (ended_well(run)) {
            total += run->steps;
            ended++;
            survey->most_steps = SG_MAX(survey->most_steps, run->steps);
        }
    }
    survey->usual_steps = ended ? total / ended + 1 : 0;
}

/* Those on which a supposed fix failed come first, as they tell most. */
static const sg_fix_input *input_in_order(const sg_fix_inputs *inputs, size_t index)
{
    size_t learned = inputs->count - inputs->drawn;
    return &inputs->list[index < learned ? inputs->drawn + index : index - learned];
}

static void survey_up_to(sg_survey *survey, sg_edit_tool *tool, const sg_tree *outline,
                         size_t count, int64_t steps)
{
    sg_run_plan plan = {.count = 0};
    size_t first = survey->count;
    for (; survey->count < SG_MIN(count, survey->inputs->count); survey->count++) {
        const sg_fix_input *input = input_in_order(survey->inputs, survey->count);
        survey->surveyed[survey->count] = input;
        plan.runs[plan.count++] =
            (sg_planned_run){input, survey->count == 0 ? 4 * steps : steps, SG_MAX_SURVEYED};
    }
    sg_run_unedited(tool, outline, &plan, survey->runs + first);
    sum_up(survey);
}

void sg_take_survey(sg_survey *survey, sg_edit_tool *tool, const sg_tree *outline,
                    const sg_fix_inputs *inputs)
{
    sg_fix_pace pace = tool->pace;
    *survey = (sg_survey){.inputs = inputs};
    survey_up_to(survey, tool, outline, pace.first_survey, pace.steps);
    int64_t steps = survey->passing ? SG_MIN(pace.steps, 40 * survey->most_steps + 10 * LEAST_STEPS)
                                    : pace.steps;
    int64_t spent = 1;
    for (size_t i = 0; i < survey->count; i++)
        spent += SG_MIN(survey->runs[i].steps, steps);
    int64_t affordable = 2 * pace.steps * (int64_t)survey->count / spent;
    survey_up_to(survey, tool, outline, (size_t)SG_MIN(SG_MAX(affordable, 10), WANTED), steps);
}

/* Enough for a right program on that input, and little more, since many edits never end. */
static int64_t budget_for(const sg_survey *survey, size_t index, sg_fix_pace pace)
{
    const sg_plain_run *run = &survey->runs[index];
    int64_t unknown = survey->passing ? 0 : pace.steps / 16;
    if (ended_well(run))
        return GROWTH * run->steps + survey->usual_steps + LEAST_STEPS + unknown;
    size_t size = survey->surveyed[index]->text.size, largest = 1;
    for (size_t i = 0; i < survey->count; i++)
        if (ended_well(&survey->runs[i]))
            largest = SG_MAX(largest, survey->surveyed[i]->text.size);
    int64_t steps = 3 * survey->most_steps * (int64_t)(size / largest + 1) + LEAST_STEPS + unknown;
    steps += run->letter == '!' ? GROWTH * SG_MIN(run->steps, pace.steps / 16) : 0;
    return survey->usual_steps ? SG_MIN(steps, 4 * pace.steps) : pace.steps / 2;
}

static bool is_planned(const sg_run_plan *plan, const sg_fix_input *input)
{
    for (size_t i = 0; i < plan->count; i++)
        if (plan->runs[i].input == input)
            return true;
    return false;
}

static size_t add_surveyed(sg_run_plan *plan, const sg_survey *survey, bool passing, size_t most,
                           sg_fix_pace pace)
{
    size_t added = 0;
    int64_t spent = 0;
    for (size_t i = 0; i < survey->count && added < most; i++) {
        const sg_plain_run *run = &survey->runs[i];
        int64_t budget = budget_for(survey, i, pace);
        if (!run->letter || (run->letter == '+') != passing ||
            is_planned(plan, survey->surveyed[i]))
            continue;
        spent += SG_MIN(run->steps, budget);
        if (added >= LEAST_OF_EACH && spent > pace.steps / 6)
            break;
        plan->runs[plan->count++] =
            (sg_planned_run){survey->surveyed[i], budget, passing ? 1 : SG_MAX_SURVEYED};
        added++;
    }
    return added;
}

void sg_plan_runs(sg_edit_plan *plan, const sg_survey *survey, size_t first, sg_fix_pace pace)
{
    sg_run_plan *runs = &plan->plan;
    runs->runs[0] = (sg_planned_run){survey->surveyed[first], budget_for(survey, first, pace), 0};
    runs->count = 1;
    plan->passing = add_surveyed(runs, survey, true, MOST_PASSING, pace);
    plan->failing = add_surveyed(runs, survey, false, MOST_FAILING, pace);
    runs->runs[runs->count - 1].failures = 0;
    const sg_fix_inputs *inputs = survey->inputs;
    int64_t ample = pace.steps + 40 * survey->most_steps;
    size_t most =
        inputs->count - inputs->drawn + (size_t)(2 * pace.steps / (survey->usual_steps + 1));
    for (size_t i = 0; i < SG_MIN(inputs->count, most); i++)
        if (!is_planned(runs, input_in_order(inputs, i)))
            runs->runs[runs->count++] = (sg_planned_run){input_in_order(inputs, i), ample, 0};
}

sg_edit_result sg_result_of(const sg_edit_plan *plan, const sg_attempt *attempt)
{
    sg_edit_result result = {0, (int)plan->failing + 1, (int)plan->passing, (int)plan->passing};
    for (size_t i = 0; i <= plan->passing + plan->failing && attempt->letters[i]; i++) {
        bool passed = attempt->letters[i] == '+';
        if (i >= 1 && i <= plan->passing)
            result.broken -= passed;
        else
            result.mended += passed;
    }
    return result;
}
