/* What came of running a program on many cases: those of a suite, or of a hunt. */
#ifndef SG_JUDGE_JUDGEMENT_H
#define SG_JUDGE_JUDGEMENT_H

#include "judge/names.h"
#include "judge/trial.h"

enum { SG_CASE_LABEL_SIZE = 256 };

typedef enum {
    SG_FROM_SUITE,
    SG_FROM_SAVED, /* an earlier counterexample */
    SG_FROM_TESTS, /* one of the learner's own */
    SG_FROM_INPUT, /* the one input that the learner asked about */
    SG_FROM_HUNT
} sg_origin;

/* All zeros is an acceptance after no cases. */
typedef struct {
    sg_trial failure; /* its verdict is the program's. Unless that is SG_AC: a fresh run */
    sg_origin origin; /* of the failing case. A hunt sets it even if it finds nothing */
    char label[SG_CASE_LABEL_SIZE]; /* that case's name or file; empty for a hunt */
    size_t case_number;             /* its place among the cases, from 1; 0 for a hunt */
    uint64_t seed;                  /* of a hunt */

    size_t cases_run;  /* the failing one included */
    size_t case_count; /* that would have run; 0 for a hunt */
    int64_t max_time_ms, max_memory_kb;
    bool other_layout;       /* some output passed only token by token */
    sg_names fixed, unfixed; /* the saved counterexamples that passed, and that failed */
} sg_judgement;

static inline void sg_judgement_free(sg_judgement *judgement)
{
    sg_trial_free(&judgement->failure);
    sg_names_free(&judgement->fixed);
    sg_names_free(&judgement->unfixed);
}

#endif
