/* The mistakes and pairs of mistakes that no probe has ruled out yet. */
#ifndef SG_EXPLAIN_DIAGNOSE_CANDIDATES_H
#define SG_EXPLAIN_DIAGNOSE_CANDIDATES_H

#include "explain/probe/log.h"

typedef struct {
    sg_explanation explanation;
    /* For each of its mistakes, the witnesses: probes that it fits, and would not without it. */
    size_t witnesses[2];
    sg_tally fitted; /* probes that it said something about */
    size_t counted;  /* probes that these counts cover */
    /* Probes on which its model never ends, and yet the program printed something. */
    sg_tally answered;
} sg_candidate;

typedef struct {
    sg_candidate *list; /* singles first, in the catalogue's order */
    size_t count;
    size_t checked; /* probes that they were all held against */
} sg_candidates;

/* With every mistake, and every two that do not contradict each other. False, with the log failed,
 * if memory ran out. Free `list` at the end. */
bool sg_candidates_open(sg_candidates *candidates, sg_probe_log *log);
/* Drops the candidates that some probe contradicts. False if time ran out before all were held
 * against every probe. */
bool sg_eliminate(sg_candidates *candidates, sg_probe_log *log);
/* Brings a candidate's counts up to date. */
void sg_count_evidence(sg_candidate *candidate, sg_probe_log *log);

/* The prediction for the evaluator's input, without the mistake at `index`. */
sg_prediction sg_predict_without(sg_evaluator *evaluator, const sg_explanation *explanation,
                                 size_t index);

#endif
