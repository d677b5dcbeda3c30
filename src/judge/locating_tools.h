/* What locating needs built and started, which is done beside the explanation. */
#ifndef SG_JUDGE_LOCATING_TOOLS_H
#define SG_JUDGE_LOCATING_TOOLS_H

#include "judge/subject.h"
#include "locate/tool.h"

/* Either is NULL where the language or the machine has none, or it proved needless. */
typedef struct {
    sg_tool *recorder;
    sg_program *checked;
} sg_locating_tools;

typedef struct {
    void *user;
    /* Runs on the caller's thread. Returns whether the checked build is still of use. */
    bool (*run)(void *user);
} sg_main_task;

/* Fills in `tools` while the task runs, or after it where there is only one worker. The task must
 * not change the subject. */
void sg_prepare_tools_beside(const sg_subject *subject, sg_main_task task, bool needs_recorder,
                             sg_locating_tools *tools);
void sg_free_locating_tools(const sg_host *host, sg_locating_tools *tools);

#endif
