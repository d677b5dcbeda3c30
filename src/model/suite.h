/* A problem's fixed suite, in the order in which it runs: examples, then from small to large. */
#ifndef SG_MODEL_SUITE_H
#define SG_MODEL_SUITE_H

#include "model/problem.h"

enum { SG_CASE_NAME_SIZE = 64 };

typedef struct {
    char name[SG_CASE_NAME_SIZE];
    const sg_case *recipe;
    uint64_t seed;
    size_t rank;
    uint64_t hash; /* of its text; 0 for a heavy case */
} sg_suite_case;

typedef struct {
    const sangeo_problem *problem;
    sg_suite_case *cases;
    size_t count;
} sg_suite;

bool sg_suite_open(sg_suite *suite, const sangeo_problem *problem, sg_error *error);
void sg_suite_close(sg_suite *suite);
/* Replaces `text` with a case's input. Several threads may build from one suite. */
bool sg_suite_build(const sg_suite *suite, size_t index, sg_buffer *text, sg_error *error);

/* The text of an example of the statement, from 0. NULL past the last. */
const char *sg_example(const sangeo_problem *problem, size_t index);

#endif
