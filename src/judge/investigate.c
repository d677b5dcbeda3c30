/* Gives the explainer a real program to question, and checks what it finds in a fresh process. */
#include "judge/investigate.h"

#include "base/hash.h"
#include "explain/explain.h"
#include "host/posix/os/clock.h"
#include "model/input.h"

#include <string.h>

enum { KEPT_FINDS = 4, LEAST_LIMIT_MS = 150, LEAST_JVM_LIMIT_MS = 400 };

typedef struct {
    const sg_subject *subject;
    sg_runner *runner;
    sg_result result;
    int64_t deadline_ms;
    sg_buffer finds[KEPT_FINDS]; /* a ring of the latest, each smaller than the one before */
    size_t find_count;
} inquest;

static sg_fate fate_of(sg_ending ending)
{
    switch (ending) {
    case SG_CANCELLED:
        return SG_ABANDONED;
    case SG_OVER_MEMORY:
        return SG_OUT_OF_MEMORY;
    case SG_OVER_OUTPUT:
        return SG_FLOODED;
    case SG_OVER_TIME:
    case SG_STALLED:
        return SG_TIMED_OUT;
    case SG_EXITED:
        return SG_ANSWERED;
    default:
        return SG_CRASHED;
    }
}

static sg_observation observe(const sg_program *program, const sg_result *result)
{
    sg_observation seen = {fate_of(result->ending), 0, &result->output, result->wall_ms};
    sg_crash crash;
    if (seen.fate != SG_CRASHED)
        return seen;
    /* One bad index may end a C program by any of several signals. */
    seen.crash = sg_find_crash(program, result, &crash)
                     ? sg_hash(SG_HASH_START, crash.kind, strlen(crash.kind))
                     : (uint64_t)result->ending + 1;
    return seen;
}

static bool run(void *user, sg_request request, sg_observation *seen, sg_error *error)
{
    inquest *work = user;
    sg_allowance allowance = {SG_MAX(request.limit_ms, 1), work->subject->allowance.memory_kb,
                              sg_output_allowance(request.answer_size)};
    if (!sg_runner_run(work->runner, request.input, allowance, request.fresh ? SG_FRESH : SG_WARM,
                       &work->result, error))
        return false;
    *seen = observe(work->subject->program, &work->result);
    return true;
}

static int64_t time_left_ms(void *user)
{
    const inquest *work = user;
    int64_t left = work->deadline_ms - sg_now_ms();
    return left < 0 || sg_interrupted() ? 0 : left;
}

static void found(void *user, const sg_buffer *input)
{
    inquest *work = user;
    sg_buffer *find = &work->finds[work->find_count++ % KEPT_FINDS];
    sg_buffer_clear(find);
    sg_append(find, input->data, input->size);
}

static void show(void *user, sg_message message)
{
    sg_show_progress(((inquest *)user)->subject->progress, message);
}

static sg_suspect suspect_of(inquest *work)
{
    /* Each is about what its runtime gets through in a second or two. */
    static const size_t search_runs[] = {
        [SG_C] = 1200,   [SG_CPP] = 1200,   [SG_JAVA] = 600, [SG_PYTHON] = 300,
        [SG_PYPY] = 150, [SG_KOTLIN] = 400, [SG_NODE] = 150, [SG_NO_LANGUAGE] = 1000};
    const sg_subject *subject = work->subject;
    sg_language language = sg_program_language(subject->program);
    bool on_jvm = language == SG_JAVA || language == SG_KOTLIN;
    return (sg_suspect){subject->problem,
                        work,
                        run,
                        time_left_ms,
                        found,
                        show,
                        .limit_ms = subject->allowance.time_ms,
                        .least_limit_ms = on_jvm ? LEAST_JVM_LIMIT_MS : LEAST_LIMIT_MS,
                        .search_runs = search_runs[language]};
}

static void swap_trials(sg_trial *a, sg_trial *b)
{
    sg_trial held = *a;
    *a = *b;
    *b = held;
}

/* Replaces the failure by the smallest find that a fresh process fails alike. What was learnt of a
 * find that does not stand cannot be told of another. */
static bool confirm(inquest *work, sg_trial *failure, sg_findings *findings, sg_error *error)
{
    const sg_subject *subject = work->subject;
    size_t tries = SG_MIN(work->find_count, failure->verdict == SG_TLE ? 1 : (size_t)KEPT_FINDS);
    sg_trial trial = {0};
    bool ran = true;
    for (size_t i = 0; ran && i < tries && !findings->shrunk; i++) {
        const sg_buffer *find = &work->finds[(work->find_count - 1 - i) % KEPT_FINDS];
        sg_buffer_clear(&trial.input);
        sg_append(&trial.input, find->data, find->size);
        ran = sg_check_buffer(find, error) && sg_check_buffer(&trial.input, error) &&
              sg_solve_text(subject->problem, &trial.input, &trial.expected, error) &&
              sg_run_trial(work->runner, subject->allowance, SG_FRESH, &trial, error);
        findings->shrunk = ran && trial.verdict == failure->verdict;
        findings->diagnosed &= findings->shrunk;
    }
    if (findings->shrunk)
        swap_trials(failure, &trial);
    sg_trial_free(&trial);
    return ran;
}

static bool crashes_under(const sg_program *sanitized, inquest *work, const sg_trial *failure,
                          sg_crash *crash)
{
    sg_error ignored;
    sg_allowance allowance = work->subject->allowance;
    allowance.output_bytes = sg_output_allowance(failure->expected.size);
    if (failure->verdict == SG_TLE) /* a bad index behind a hang comes early, or not at all */
        allowance.time_ms = LEAST_LIMIT_MS;
    sg_runner *runner = sg_runner_open(sanitized, &ignored);
    bool crashed =
        runner &&
        sg_runner_run(runner, &failure->input, allowance, SG_FRESH, &work->result, &ignored) &&
        sg_find_crash(sanitized, &work->result, crash) && crash->line > 0;
    sg_runner_close(runner);
    return crashed;
}

/* A named mistake accounts for every output, which leaves nothing for the sanitizers to explain. */
static void find_faulty_line(inquest *work, const sg_trial *failure, sg_findings *findings)
{
    const sg_program *program = work->subject->program;
    findings->has_crash = sg_find_crash(program, &failure->result, &findings->crash);
    bool is_unexplained = failure->verdict == SG_WA || failure->verdict == SG_RE ||
                          (failure->verdict == SG_TLE && findings->diagnosed);
    if (findings->crash.line > 0 || !is_unexplained || findings->diagnosis.explanation_count > 0 ||
        sg_interrupted())
        return;
    sg_error ignored;
    sg_crash crash;
    sg_show_progress(work->subject->progress, SG_MSG("progress.sanitizing"));
    sg_program *sanitized = sg_program_sanitized(program, &ignored);
    if (sanitized && crashes_under(sanitized, work, failure, &crash)) {
        findings->has_crash = true;
        findings->crash = crash;
    }
    sg_program_free(sanitized);
}

static bool question(inquest *work, sg_trial *failure, sg_findings *findings, sg_error *error)
{
    sg_suspect suspect = suspect_of(work);
    sg_conclusion conclusion;
    if (!sg_explain(&suspect, &failure->input, observe(work->subject->program, &failure->result),
                    &conclusion, error))
        return false;
    *findings = (sg_findings){.cut_short = conclusion.cut_short || sg_interrupted(),
                              .unsteady = conclusion.unsteady,
                              .diagnosed = conclusion.diagnosed};
    /* After Ctrl-C the best so far is still worth one run; a second Ctrl-C ends sangeo. */
    if (sg_interrupted())
        sg_runner_outlast_interruption(work->runner);
    if (!confirm(work, failure, findings, error))
        return false;
    if (findings->diagnosed)
        findings->diagnosis = conclusion.diagnosis;
    return true;
}

bool sg_investigate(const sg_subject *subject, sg_depth depth, double seconds, sg_trial *failure,
                    sg_findings *findings, sg_error *error)
{
    int64_t budget_ms = (int64_t)(seconds * 1000);
    if (failure->verdict == SG_TLE) /* confirming a hang takes a whole time limit */
        budget_ms -= SG_MIN(subject->allowance.time_ms, budget_ms / 2);
    inquest work = {subject, sg_runner_open(subject->program, error),
                    .deadline_ms = sg_now_ms() + budget_ms};
    bool done = work.runner && question(&work, failure, findings, error);
    if (done && depth == SG_SHRINK_AND_DIAGNOSE)
        find_faulty_line(&work, failure, findings);
    if (depth == SG_SHRINK_ONLY)
        findings->diagnosis = (sg_diagnosis){0};
    findings->disclosed = depth == SG_SHRINK_AND_DIAGNOSE && findings->diagnosed;
    sg_runner_close(work.runner);
    sg_result_free(&work.result);
    for (size_t i = 0; i < KEPT_FINDS; i++)
        sg_buffer_free(&work.finds[i]);
    return done;
}
