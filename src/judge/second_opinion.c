#include "judge/second_opinion.h"

#include "judge/judge.h"

static bool may_differ(const sg_subject *subject, const sg_trial *failure)
{
    sg_language language = sg_program_language(subject->program);
    return (language == SG_PYTHON || language == SG_PYPY) &&
           (failure->result.ending == SG_OVER_TIME ||
            (language == SG_PYPY && failure->verdict == SG_MLE));
}

static sg_second_opinion judge_under(const sg_subject *other, const sg_judgement *first)
{
    sg_second_opinion opinion = {
        .language = sg_program_language(other->program),
        .whole_suite = first->origin != SG_FROM_INPUT && first->origin != SG_FROM_HUNT,
    };
    sg_plan plan = {.problem = other->problem};
    sg_judgement second = {0};
    sg_error ignored;
    opinion.given = sg_plan_add(&plan, SG_FROM_INPUT, "", &first->failure.input, &ignored) &&
                    (!opinion.whole_suite || sg_plan_add_suite(&plan, &ignored)) &&
                    sg_judge(other, &plan, &second, &ignored) && !sg_interrupted();
    opinion.verdict = second.failure.verdict;
    opinion.max_time_ms = second.max_time_ms;
    sg_judgement_free(&second);
    sg_plan_free(&plan);
    return opinion;
}

sg_second_opinion sg_ask_other_python(const sg_subject *subject, const sg_judgement *judgement,
                                      double time_scale)
{
    sg_error ignored;
    sg_program *program = may_differ(subject, &judgement->failure)
                              ? sg_program_under_other_python(subject->program, &ignored)
                              : NULL;
    if (!program)
        return (sg_second_opinion){0};
    sg_language language = sg_program_language(program);
    sg_subject other = {
        .problem = subject->problem,
        .program = program,
        .allowance = sg_allowance_for(language, &subject->problem->limits, time_scale),
        .jobs = subject->jobs,
    };
    sg_show_progress(subject->progress, SG_MSG("progress.under", sg_language_title(language)));
    sg_second_opinion opinion = judge_under(&other, judgement);
    sg_program_free(program);
    return opinion;
}
