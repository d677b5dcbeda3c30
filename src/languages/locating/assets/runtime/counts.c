/* What a library call goes through cannot be counted in compiled code. So the line under way is
 * sampled, and one that takes far longer than a plain line gets extra steps for its time. */
#include "counts.h"

#include "../calls.h"
#include "harness.h"

#include <time.h>

enum {
    SAMPLE_MICROSECONDS = 1000,
    /* Less time than this in all may be a page fault, or a runtime's start. */
    LEAST_NANOSECONDS = 20 * 1000 * 1000,
    PLAIN_RUN_NANOSECONDS = 300,
    STEP_NANOSECONDS = 4
};

typedef struct {
    int64_t runs, late, extra, nanoseconds;
} line_count;

static line_count *counts;
static int64_t budget, steps, sampled_at;
static volatile int64_t extra_steps;
static volatile int current_line;

static size_t table_size(void)
{
    return ((size_t)sg_line_count + 1) * sizeof *counts;
}

void sg_open_counts(int64_t step_budget)
{
    budget = step_budget;
    counts = sg_shared_memory(table_size());
}

void sg_clear_counts(void)
{
    memset(counts, 0, table_size());
}

static int64_t cpu_nanoseconds(void)
{
    struct timespec used = {0};
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used); /* fails only where there is none */
    return (int64_t)used.tv_sec * 1000000000 + used.tv_nsec;
}

static void sample(int signal)
{
    line_count *line = &counts[current_line];
    int64_t now = cpu_nanoseconds();
    line->nanoseconds += now - sampled_at;
    sampled_at = now;
    int64_t excess = line->nanoseconds - line->runs * PLAIN_RUN_NANOSECONDS;
    int64_t extra = excess < LEAST_NANOSECONDS ? 0 : excess / STEP_NANOSECONDS;
    extra_steps += extra - line->extra;
    line->extra = extra;
    if (steps + extra_steps > budget)
        sg_stop_run(signal);
}

void sg_start_counting(void)
{
    sampled_at = cpu_nanoseconds();
    sg_set_cpu_alarm(SAMPLE_MICROSECONDS, sample);
}

void sg_count_line(int line)
{
    int64_t spent = ++steps + extra_steps;
    if (spent > budget)
        sg_stop_run(0);
    current_line = line;
    counts[line].runs++;
    counts[line].late += spent > budget / 2;
}

void sg_resume_line(int line)
{
    current_line = line;
}

void sg_reply_counts(void)
{
    for (int line = 1; line <= sg_line_count; line++)
        if (counts[line].runs > 0)
            sg_reply("c %d %lld %lld %lld\n", line, (long long)counts[line].runs,
                     (long long)counts[line].late, (long long)counts[line].extra);
}
