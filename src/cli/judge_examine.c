/* From a program to all that is known of it. */
#include "cli/console.h"
#include "cli/judge_hearing.h"
#include "model/input.h"
#include "text/compare.h"

#include <stdlib.h>

static bool prepare(cli_hearing *hearing, cli_report *report, sg_error *error)
{
    const cli_target *target = &report->target;
    sg_show_progress(cli_progress_of(&hearing->progress), SG_MSG("progress.preparing"));
    report->program =
        target->source
            ? sg_program_from_source(hearing->workspace, target->source, target->language, error)
            : sg_program_from_command(hearing->workspace, target->command, target->language, error);
    cli_clear_progress(&hearing->progress);
    return report->program != NULL;
}

static double time_scale(const cli_call *call)
{
    return cli_decimal(call, OPT_TIME_SCALE, 1);
}

static sg_subject subject_of(cli_hearing *hearing, const cli_report *report)
{
    const sangeo_problem *problem = report->target.problem;
    return (sg_subject){
        .problem = problem,
        .program = report->program,
        .allowance = sg_allowance_for(sg_program_language(report->program), &problem->limits,
                                      time_scale(hearing->call)),
        .jobs = (int)cli_integer(hearing->call, OPT_JOBS, (uint64_t)sg_cpu_count()),
        .progress = cli_progress_of(&hearing->progress),
    };
}

static bool shows_debug_prints(const sg_trial *trial)
{
    return trial->verdict == SG_WA && sg_has_debug_prints(&trial->expected, &trial->result.output);
}

/* The verdict stands even if it cannot be explained. */
static void investigate(cli_hearing *hearing, const sg_subject *subject, cli_report *report)
{
    const cli_call *call = hearing->call;
    sg_depth depth = cli_gives_spoilers(call) ? SG_SHRINK_AND_DIAGNOSE : SG_SHRINK_ONLY;
    double seconds = cli_decimal(call, OPT_EXPLAIN_SECONDS, SG_DEFAULT_EXPLAIN_SECONDS);
    sg_error error;
    if (sg_investigate(subject, depth, seconds, &report->judgement.failure, &report->findings,
                       &error))
        return;
    report->findings = (sg_findings){0};
    cli_clear_progress(&hearing->progress);
    cli_note(call, SG_MSG("judge.not-explained", SG_RAW(error.text[call->locale])));
}

/* A program's own traceback spoils nothing. What the sanitizers saw does. */
static void choose_crash(cli_report *report)
{
    sg_findings *findings = &report->findings;
    findings->has_crash &= cli_gives_spoilers(report->call);
    if (!findings->has_crash && cli_verdict(report) == SG_RE)
        findings->has_crash =
            sg_find_crash(report->program, &report->judgement.failure.result, &findings->crash);
}

static void describe_size(cli_report *report)
{
    const sangeo_problem *problem = report->target.problem;
    const sg_buffer *text = &report->judgement.failure.input;
    sg_message_context messages = sg_problem_messages(problem, report->call->locale);
    sg_buffer size = sg_buffer_over(report->size, sizeof report->size);
    sg_error ignored;
    void *input = sg_new_input(problem, &ignored);
    bool parsed = input && sg_parse_input(problem, text, input, &ignored);
    for (size_t i = 0; parsed && i < sg_axis_count(problem->format); i++) {
        const sg_axis *axis = sg_axis_at(problem->format, i);
        sg_append_printf(&size, "%s%s = %d", i > 0 ? ", " : "", axis->symbol,
                         sg_axis_length(problem->format, axis, input));
    }
    if (size.size == 0)
        sg_append_message(&size, messages, SG_MSG("report.bytes", text->size));
    free(input);
}

static void explain(cli_hearing *hearing, const sg_subject *subject, cli_report *report)
{
    const sg_trial *failure = &report->judgement.failure;
    bool debug_prints_at_first = shows_debug_prints(failure);
    report->first_mismatch = cli_find_mismatch(failure);
    if (!cli_has(hearing->call, OPT_VERDICT_ONLY))
        investigate(hearing, subject, report);
    choose_crash(report);
    describe_size(report);
    report->debug_prints = debug_prints_at_first && shows_debug_prints(failure) &&
                           report->findings.diagnosis.explanation_count == 0;
    /* A failure that could be diagnosed is one on a small input: no runtime is quick enough. */
    if (!report->findings.diagnosed)
        report->opinion =
            sg_ask_other_python(subject, &report->judgement, time_scale(hearing->call));
    cli_clear_progress(&hearing->progress);
}

static void note_habits(const cli_report *report)
{
    const char *name = cli_target_name(&report->target);
    for (size_t i = 0; i < sg_program_note_count(report->program); i++) {
        char array[SG_ERROR_SIZE];
        sg_buffer note = sg_buffer_over(array, sizeof array);
        sg_append_message(&note, cli_messages(report->call), sg_program_note(report->program, i));
        cli_note(report->call, SG_MSG("cli.note-on", name, SG_RAW(array)));
    }
    if (report->judgement.other_layout)
        cli_note(report->call, SG_MSG("cli.note-on", name, SG_KEY("judge.other-layout")));
}

static bool search(cli_hearing *hearing, cli_report *report, sg_error *error)
{
    sg_subject subject = subject_of(hearing, report);
    report->allowance = subject.allowance;
    bool searched = hearing->searcher.run(hearing->searcher.user, &subject, report, error);
    cli_clear_progress(&hearing->progress);
    /* A hunt may stop at any time, but half a suite proves nothing. */
    if (!searched || (sg_interrupted() && report->judgement.origin != SG_FROM_HUNT))
        return false;
    if (cli_has_counterexample(report)) {
        explain(hearing, &subject, report);
        cli_keep_failure(report);
    }
    return true;
}

bool cli_examine(cli_hearing *hearing, cli_report *report, sg_error *error)
{
    bool judged = prepare(hearing, report, error);
    if (judged && sg_compile_error(report->program))
        report->judgement.failure.verdict = SG_CE;
    else if (judged)
        judged = search(hearing, report, error);

    if (judged)
        note_habits(report);
    if (judged && cli_has(hearing->call, OPT_JUNIT))
        cli_junit_add(&hearing->junit, report);
    else if (!sg_interrupted() && cli_has(hearing->call, OPT_JUNIT))
        cli_junit_add_error(&hearing->junit, report, error);
    return judged;
}
