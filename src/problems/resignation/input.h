/* 14501: the most that a consultant can earn from jobs that do not overlap. */
#ifndef SG_PROBLEMS_RESIGNATION_INPUT_H
#define SG_PROBLEMS_RESIGNATION_INPUT_H

#include "input/schema.h"

enum { MAX_DAYS = 15, MAX_LENGTH = 5, MAX_PAY = 1000 };

typedef struct {
    int length, pay;
} job;

typedef struct {
    int days;
    job jobs[MAX_DAYS]; /* by the day on which they start */
} puzzle;

#endif
