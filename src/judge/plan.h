/* The cases that a program will be judged on, in order. Answers, and the inputs of the suite, are
 * made only when a case is run, since one may take tens of megabytes. */
#ifndef SG_JUDGE_PLAN_H
#define SG_JUDGE_PLAN_H

#include "judge/judgement.h"
#include "model/suite.h"

typedef struct {
    sg_origin origin;
    sg_buffer label, input;
} sg_added_case;

/* Set `problem`, and leave the rest zero. */
typedef struct {
    const sangeo_problem *problem;
    sg_added_case *added; /* these run before the suite */
    size_t added_count;
    sg_suite suite;
} sg_plan;

void sg_plan_free(sg_plan *plan);

/* Copies a valid input in the exact layout. Add saved cases before any others. */
bool sg_plan_add(sg_plan *plan, sg_origin origin, const char *label, const sg_buffer *input,
                 sg_error *error);
bool sg_plan_add_suite(sg_plan *plan, sg_error *error);

size_t sg_plan_count(const sg_plan *plan);
sg_origin sg_plan_origin(const sg_plan *plan, size_t index);
const char *sg_plan_label(const sg_plan *plan, size_t index);
/* Replaces the trial's input and answer. Several threads may load from one plan. */
bool sg_plan_load(const sg_plan *plan, size_t index, sg_trial *trial, sg_error *error);

#endif
