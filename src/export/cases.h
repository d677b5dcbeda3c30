/* A suite's cases with their answers, one at a time. */
#ifndef SG_EXPORT_CASES_H
#define SG_EXPORT_CASES_H

#include "export/folder.h"
#include "model/problem.h"

typedef struct {
    size_t number; /* from 1, in the order in which they run */
    const char *name;
    bool example;
    sg_buffer input, answer;
} sg_solved_case;

typedef enum { SG_EXAMPLES, SG_ALL_CASES } sg_case_choice;
/* The case lasts only for the call. Returns false, with the error filled in, to stop. */
typedef bool sg_case_visitor(void *user, const sg_solved_case *solved);

bool sg_visit_cases(const sangeo_problem *problem, sg_case_choice choice, sg_case_visitor *visit,
                    void *user, sg_error *error);

/* Puts STEM.in, and the answer in STEM.EXTENSION. */
bool sg_put_case(const sg_folder *folder, const char *stem, const char *extension,
                 const sg_solved_case *solved);

#endif
