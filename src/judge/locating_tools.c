#include "judge/locating_tools.h"

#include "locate/record/recorder.h"
#include "model/suite.h"

#include <stdlib.h>

enum { RECORDER, CHECKED_BUILD, TOOL_COUNT, WARMING_MS = 4000, WARMING_STEPS = 2000 };

typedef struct {
    const sg_subject *subject;
    sg_locating_tools *tools;
    int next, end; /* under the host's lock */
} preparation;

typedef struct {
    preparation *shared;
    const sg_main_task *task; /* NULL but for the first */
} worker;

/* Its first request starts a runtime, and in Java loads the compiler. */
static sg_tool *start_recorder(const sg_subject *subject)
{
    const sg_host *host = subject->host;
    sg_locate_request request = {.host = host,
                                 .deadline_ms = host->now_ms(host->user) + WARMING_MS};
    sg_recorder recorder = {.request = &request,
                            .tool = sg_open_tool(host, subject->program, "record")};
    sg_buffer example = {0};
    sg_counts counts = {0};
    sg_append_text(&example, sg_example(subject->problem, 0));
    if (recorder.tool)
        (void)sg_count_run(&recorder, &example, WARMING_STEPS, &counts);
    free(counts.lines);
    sg_buffer_free(&example);
    return recorder.tool;
}

/* TOOL_COUNT if there is none left. */
static int take_next(preparation *shared)
{
    const sg_host *host = shared->subject->host;
    host->lock(host->user);
    int next = shared->next < shared->end ? shared->next++ : TOOL_COUNT;
    host->unlock(host->user);
    return sg_is_interrupted(shared->subject) ? TOOL_COUNT : next;
}

static void work(void *user)
{
    const worker *w = user;
    preparation *shared = w->shared;
    const sg_subject *subject = shared->subject;
    const sg_host *host = subject->host;
    if (w->task && !w->task->run(w->task->user)) {
        host->lock(host->user);
        shared->end = CHECKED_BUILD;
        host->unlock(host->user);
    }
    for (int tool; (tool = take_next(shared)) < TOOL_COUNT;)
        if (tool == RECORDER)
            shared->tools->recorder = start_recorder(subject);
        else
            shared->tools->checked =
                host->build_variant(host->user, subject->program, SG_CHECKED_BUILD);
}

void sg_prepare_tools_beside(const sg_subject *subject, sg_main_task task, bool needs_recorder,
                             sg_locating_tools *tools)
{
    const sg_host *host = subject->host;
    preparation shared = {subject, tools, needs_recorder ? RECORDER : CHECKED_BUILD, TOOL_COUNT};
    worker workers[] = {{&shared, &task}, {&shared, NULL}};
    host->work_together(host->user, work, workers, subject->jobs > 1 ? SG_COUNT(workers) : 1,
                        sizeof *workers);
}

void sg_free_locating_tools(const sg_host *host, sg_locating_tools *tools)
{
    sg_close_tool(tools->recorder);
    host->free_program(host->user, tools->checked);
    *tools = (sg_locating_tools){0};
}
