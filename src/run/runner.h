/* Runs a program on one input after another. Each thread has a runner of its own. */
#ifndef SG_RUN_RUNNER_H
#define SG_RUN_RUNNER_H

#include "run/program.h"

typedef struct sg_runner sg_runner;

typedef enum {
    SG_FRESH, /* a new process, whose time and memory count */
    /* Behaves the same and starts sooner, where the language has a warm runner; else is fresh. Its
     * time and memory are rough. A guard that fires costs the next run a start of the runtime. */
    SG_WARM
} sg_start;

/* The first that applies, in the order of the verdicts. A limit counts whether the program was
 * stopped at it or ended beyond it. */
typedef enum {
    SG_CANCELLED,    /* by sg_runner_cancel or an interruption: the result says nothing */
    SG_OVER_MEMORY,  /* MLE; also when the runtime itself says that memory ran out */
    SG_OVER_OUTPUT,  /* OLE */
    SG_OVER_TIME,    /* TLE */
    SG_STALLED,      /* TLE: it slept or blocked. Waiting for a busy processor never counts */
    SG_OVER_FILES,   /* RE: it wrote too much into its folder */
    SG_OVER_FORKS,   /* RE: it started too many processes */
    SG_SIGNALLED,    /* RE: see `signal` */
    SG_EXITED_BADLY, /* RE: see `exit_code` */
    SG_EXITED        /* with status 0: compare its output */
} sg_ending;

/* All zeros to begin with. Reuse it from run to run, and free it at the end. */
typedef struct {
    sg_ending ending;
    int exit_code; /* 0 after a signal */
    int signal;    /* 0 if none, or if a guard sent it */
    int64_t cpu_ms, wall_ms;
    int64_t memory_kb;
    bool warm;        /* a warm runner really ran it */
    sg_buffer output; /* all that it printed, also before it was stopped, up to the allowance */
    /* The start and the end of standard error, at most 32 KiB, with the learner's own path and
     * lines. Raw, like the output. */
    sg_buffer errors;
} sg_result;

void sg_result_free(sg_result *result);

/* For a program with no compile error. Cheap: processes start with the first run. A runner may pass
 * from one thread to another between runs; keep it, since a warm runtime lives as long as it. */
sg_runner *sg_runner_open(const sg_program *program, sg_error *error);
/* Leaves no process or file. Accepts NULL. */
void sg_runner_close(sg_runner *runner);

/* Returns when the program and all its children are gone. False only if sangeo could not do its
 * job, which is never a verdict; the runner may be used again. */
bool sg_runner_run(sg_runner *runner, const sg_buffer *input, sg_allowance allowance,
                   sg_start start, sg_result *result, sg_error *error);

/* From any thread: the run under way, and every later one, ends at once as SG_CANCELLED... */
void sg_runner_cancel(sg_runner *runner);
/* ...until this is called, between runs. */
void sg_runner_resume(sg_runner *runner);
/* From now on an interruption does not cancel its fresh runs. */
void sg_runner_outlast_interruption(sg_runner *runner);

#endif
