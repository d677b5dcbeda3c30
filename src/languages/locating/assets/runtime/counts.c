/* What a library call goes through cannot be counted in compiled code. So a statement with such a
 * call is timed, and gets extra steps if it keeps taking far longer than a plain one. */
#include "counts.h"

#include "harness.h"

#include <time.h>

enum {
    STEP_NANOSECONDS = 5,
    PLAIN_NANOSECONDS = 100,
    /* Less than this in all may be a few page faults or interrupts. */
    LEAST_NANOSECONDS = 500 * 1000,
    /* In a time this long, another process may have had the processor. */
    SUSPECT_NANOSECONDS = 100 * 1000
};

typedef struct {
    int64_t runs, late, extra;
    int64_t nanoseconds;
    int64_t longest; /* which is left out, since a first call often sets things up */
} line_count;

static line_count *counts;
static int64_t budget, steps;
static line_count *timed; /* the line that is being timed, or NULL */
static int64_t started_at, time_away;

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

static int64_t nanoseconds_on(clockid_t clock)
{
    struct timespec now = {0};
    (void)clock_gettime(clock, &now); /* fails only where there is no such clock */
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Since the last call. The processor's clock is too slow to read for every statement. */
static int64_t time_off_processor(void)
{
    int64_t before = time_away;
    time_away = nanoseconds_on(CLOCK_MONOTONIC) - nanoseconds_on(CLOCK_THREAD_CPUTIME_ID);
    return time_away - before;
}

void sg_start_counting(void)
{
    (void)time_off_processor();
}

static void charge(line_count *line, int64_t taken)
{
    taken -= taken > SUSPECT_NANOSECONDS ? time_off_processor() : 0;
    line->nanoseconds += taken > 0 ? taken : 0;
    line->longest = taken > line->longest ? taken : line->longest;
    int64_t excess = line->nanoseconds - line->longest - line->runs * PLAIN_NANOSECONDS;
    int64_t extra = excess < LEAST_NANOSECONDS ? 0 : excess / STEP_NANOSECONDS;
    steps += extra - line->extra;
    line->extra = extra;
}

void sg_resume_statement(const sg_statement *statement)
{
    if (timed)
        charge(timed, nanoseconds_on(CLOCK_MONOTONIC) - started_at);
    timed = statement->calls_library ? &counts[statement->line] : NULL;
    if (timed)
        started_at = nanoseconds_on(CLOCK_MONOTONIC);
}

void sg_count_statement(const sg_statement *statement)
{
    sg_resume_statement(statement);
    if (++steps > budget)
        sg_stop_run(0);
    counts[statement->line].runs++;
    counts[statement->line].late += steps > budget / 2;
}

void sg_reply_counts(void)
{
    for (int line = 1; line <= sg_line_count; line++)
        if (counts[line].runs > 0)
            sg_reply("c %d %lld %lld %lld\n", line, (long long)counts[line].runs,
                     (long long)counts[line].late, (long long)counts[line].extra);
}
