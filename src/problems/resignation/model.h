/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_RESIGNATION_MODEL_H
#define SG_PROBLEMS_RESIGNATION_MODEL_H

#include "input.h"
#include "model/line_of_play.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_DAY, "day")                                                                          \
    ROW(PHASE_PAY, "pay")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_ONE_DAY_OVER, "one-day-over", PHASE_DAY)                                               \
    ROW(MET_FAR_OVER, "far-over", PHASE_DAY)                                                       \
    ROW(MET_PASSED_UP, "passed-up", PHASE_DAY)                                                     \
    ROW(MET_FIRST_PASSED_UP, "first-passed-up", PHASE_DAY)                                         \
    ROW(MET_BACK_TO_BACK, "back-to-back", PHASE_DAY)                                               \
    ROW(MET_IDLE_BETWEEN, "idle-between", PHASE_DAY)                                               \
    ROW(MET_ENDS_ON_LAST_DAY, "ends-on-last-day", PHASE_DAY)                                       \
    ROW(MET_STARTS_ON_LAST_DAY, "starts-on-last-day", PHASE_DAY)                                   \
    ROW(MET_BEST_PAID_LEFT_OUT, "best-paid-left-out", PHASE_PAY)                                   \
    ROW(MET_ENDS_EARLY, "ends-early", PHASE_PAY)                                                   \
    ROW(MET_NO_JOB, "no-job", PHASE_PAY)
SG_DEFINE_SITUATIONS(SITUATIONS);

/* A line of play has one of these for every day, also for those in the middle of a job. */
enum { TAKE, PASS, CHOICES };

/* Days count from 0. */
typedef struct {
    int day;        /* the next to decide */
    int free_from;  /* the day after the latest job */
    unsigned taken; /* a bit for each job */
    int pay;
} schedule;

typedef enum { TOOK, PASSED_UP, BUSY, TOO_LONG, TAKING_REFUSED, PASSING_REFUSED } decision;

typedef struct {
    schedule plan;
    decision latest;
    int total, answer;
} world;

typedef struct {
    int extra_days; /* after the last, on which a job may end */
    int rest_days;  /* between two jobs */
    bool skips_last_job;
    bool never_idles;
    bool takes_first_job, takes_every_job;
    /* If set, the jobs are not searched but taken greedily, in this order. */
    bool (*goes_before)(job one, job other);
    bool must_end_on_last_day;
} rulebook;

#endif
