/* The edit tool: runs a program whose edits are behind a switch (locate/fix/protocol.h). */
#include "../calls.h"
#include "harness.h"

#include <ctype.h>

enum { MAX_MARKS = 4096, SPARE_OUTPUT_BYTES = 64 << 10, SPARE_MICROSECONDS = 50000 };

typedef struct {
    int64_t steps, failures;
    sg_text answer, input;
} trial;

typedef struct {
    int64_t steps;
    bool marks[MAX_MARKS];
} coverage;

int sg_edit, sg_site;

static SG_LIST(trial) trials;
static int64_t step_budget;
static coverage *covered;

int sg_step(void)
{
    if (++covered->steps > step_budget)
        sg_stop_run(0);
    return 0;
}

int sg_mark(int mark)
{
    covered->marks[(unsigned)mark % MAX_MARKS] = true;
    return 0;
}

/* Empty at the end. */
static sg_text take_token(sg_text *text)
{
    const char *at = text->text;
    const char *end = at + text->size;
    while (at < end && isspace((unsigned char)*at))
        at++;
    const char *start = at;
    while (at < end && !isspace((unsigned char)*at))
        at++;
    *text = (sg_text){at, (size_t)(end - at)};
    return (sg_text){start, (size_t)(at - start)};
}

static char compare(sg_text output, sg_text answer)
{
    for (char letter = '+';;) {
        sg_text printed = take_token(&output);
        sg_text wanted = take_token(&answer);
        if (printed.size == 0 || wanted.size == 0)
            return printed.size == wanted.size ? letter : '#';
        if (printed.size != wanted.size || memcmp(printed.text, wanted.text, wanted.size) != 0)
            letter = '-';
    }
}

static char letter_of(sg_run_ending ending, const trial *run)
{
    static const char letters[] = {
        [SG_CRASHED] = '!', [SG_STOPPED] = '~', [SG_PRINTED_TOO_MUCH] = '#'};
    return ending == SG_ENDED_WELL ? compare(sg_run_output(), run->answer) : letters[ending];
}

static void reply_coverage(void)
{
    sg_reply("ran %lld", (long long)covered->steps);
    for (int mark = 0; mark < MAX_MARKS; mark++)
        if (covered->marks[mark])
            sg_reply(" %d", mark);
    sg_reply("\n");
}

/* True in the new process. */
static bool fork_trial(const trial *run, char *letter)
{
    sg_run_ending ending;
    *covered = (coverage){0};
    step_budget = run->steps;
    if (sg_fork_run(run->input, run->answer.size + SPARE_OUTPUT_BYTES, &ending)) {
        sg_set_cpu_alarm(SPARE_MICROSECONDS + run->steps, sg_stop_run);
        return true;
    }
    *letter = letter_of(ending, run);
    if (sg_edit == 0)
        reply_coverage();
    return false;
}

/* True in a new process. */
static bool try_edit(void)
{
    static sg_bytes letters;
    int64_t failures = 0;
    letters.count = 0;
    for (const trial *run = trials.items; run < trials.items + trials.count; run++) {
        char letter;
        if (fork_trial(run, &letter))
            return true;
        SG_PUSH(letters, letter);
        failures += letter != '+';
        if (failures > run->failures)
            break;
    }
    SG_PUSH(letters, '\n');
    sg_reply("edit %d ", sg_edit);
    sg_reply_bytes(letters.items, letters.count);
    if (failures == 0)
        sg_close_harness();
    return false;
}

static void read_setting(sg_request_field field, trial *next)
{
    if (sg_field_is(field, "steps"))
        next->steps = sg_field_number(field);
    else if (sg_field_is(field, "failures"))
        next->failures = sg_field_number(field);
    else if (sg_field_is(field, "answer"))
        next->answer = field.value;
    else if (sg_field_is(field, "site"))
        sg_site = (int)sg_field_number(field);
    else if (sg_field_is(field, "input")) {
        next->input = field.value;
        SG_PUSH(trials, *next);
    }
}

SG_BEFORE_THE_PROGRAM static void serve(void)
{
    trial next = {.answer = {"", 0}};
    sg_open_harness();
    covered = sg_shared_memory(sizeof *covered);
    for (sg_request_field field; sg_next_field(&field);) {
        read_setting(field, &next);
        if (!sg_field_is(field, "edit"))
            continue;
        sg_edit = (int)sg_field_number(field);
        if (try_edit())
            return;
    }
    sg_close_harness();
}
