/* The record tool (locate/record/format.h): serves the calls of an instrumented program. */
#include "counts.h"
#include "events.h"
#include "variables.h"

enum {
    MAX_OUTPUT_BYTES = 16 << 20,
    MAX_RECORDED_OUTPUT = 1 << 20,
    READING_STACK_BYTES = 32768,
    /* A run may also be endless outside the learner's lines, or have variables that are huge. */
    SPARE_MICROSECONDS = 1500 * 1000,
    STEPS_A_MICROSECOND = 10
};

static bool counting;
static int64_t steps_left;
static size_t byte_budget;
/* Set while the recorder reads the program's memory, where a crash is not the program's. */
static volatile bool *reading;

/* For each call, the statement that is under way. The first is for what runs before main. */
static SG_LIST(const sg_statement *) calls;
static const sg_statement no_statement;
static size_t measured[SG_MAX_VLA_LEVELS];

static int depth(void)
{
    return (int)calls.count - 1;
}

/* Where the program's recursion has nearly used up the stack, it is to crash before the reading. */
__attribute__((noinline)) static void start_reading(void)
{
    volatile char stack[READING_STACK_BYTES];
    stack[0] = stack[sizeof stack / 2] = 0;
    *reading = true;
}

static void record_effects(bool finished)
{
    start_reading();
    sg_record_effects(SG_LAST(calls), depth(), finished);
    *reading = false;
}

static void put_event(const char *text)
{
    sg_put(text);
    sg_end_event();
}

static void record_line(const sg_statement *next)
{
    sg_end_scopes(depth(), next->offset);
    record_effects(true);
    if (steps_left-- == 0)
        sg_stop_run(0);
    sg_put_number("", next->line);
    sg_end_event();
}

int sg_at(int statement)
{
    const sg_statement *next = &sg_statements[statement];
    if (counting)
        sg_count_statement(next);
    else
        record_line(next);
    SG_LAST(calls) = next;
    return 0;
}

void sg_settle(void)
{
    if (counting)
        return;
    record_effects(true);
    SG_LAST(calls) = &no_statement;
}

sg_depth sg_enter(int header)
{
    if (!counting) {
        record_effects(false);
        put_event("(");
    }
    SG_PUSH(calls, &sg_statements[header]);
    sg_at(header);
    return depth();
}

/* After a longjmp, this also leaves the calls that were jumped out of. */
void sg_leave(const sg_depth *left)
{
    sg_end_call(*left);
    for (; depth() >= *left; calls.count--) {
        if (counting)
            continue;
        record_effects(true);
        put_event(")");
    }
    if (counting)
        sg_resume_statement(SG_LAST(calls));
}

void sg_measure(int level, sg_size size)
{
    measured[level] = size;
}

void sg_watch(int variable, sg_address address, sg_size size)
{
    const sg_type *type = &sg_types[sg_variables[variable].type];
    /* The compiler may disagree with the front end, as under _GLIBCXX_DEBUG. */
    if (counting || (type->kind != SG_VLA && size != type->size))
        return;
    measured[0] = size;
    start_reading();
    sg_add_variable(variable, (const void *)address, measured, depth());
    *reading = false;
}

static void reply_output(void)
{
    char room[4];
    sg_text output = sg_run_output();
    sg_reply("o \"");
    for (size_t i = 0; i < sg_least(output.size, MAX_RECORDED_OUTPUT); i++)
        sg_reply("%s", sg_escape((unsigned char)output.text[i], room));
    sg_reply("\n");
}

static void reply_record(sg_run_ending ending)
{
    sg_reply("b\n");
    if (counting)
        sg_reply_counts();
    else
        sg_reply_bytes(sg_events().text, sg_events().size);
    reply_output();
    bool crashed = ending == SG_CRASHED && !*reading;
    sg_reply("e %s\n", ending == SG_ENDED_WELL ? "exit" : crashed ? "crash" : "budget");
    sg_flush_reply();
}

/* True in the new process. */
static bool record_run(sg_text input)
{
    sg_run_ending ending;
    *reading = false;
    sg_clear_counts();
    sg_clear_events();
    if (!sg_fork_run(input, MAX_OUTPUT_BYTES, &ending)) {
        reply_record(ending);
        return false;
    }
    sg_start_counting();
    sg_set_cpu_alarm(SPARE_MICROSECONDS + steps_left / STEPS_A_MICROSECOND, sg_stop_run);
    return true;
}

static void open_recorder(void)
{
    reading = sg_shared_memory(sizeof *reading);
    sg_open_counts(steps_left);
    sg_open_events(byte_budget);
    sg_open_variables();
    SG_PUSH(calls, &no_statement);
}

SG_BEFORE_THE_PROGRAM static void serve(void)
{
    static SG_LIST(sg_text) inputs;
    sg_open_harness();
    for (sg_request_field field; sg_next_field(&field);) {
        if (sg_field_is(field, "mode"))
            counting = strcmp(field.value.text, "count") == 0;
        else if (sg_field_is(field, "steps"))
            steps_left = sg_field_number(field);
        else if (sg_field_is(field, "bytes"))
            byte_budget = (size_t)sg_field_number(field);
        else if (sg_field_is(field, "input"))
            SG_PUSH(inputs, field.value);
    }
    open_recorder();
    for (size_t i = 0; i < inputs.count; i++)
        if (record_run(inputs.items[i]))
            return;
    sg_close_harness();
}
