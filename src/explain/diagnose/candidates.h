/* The mistakes and pairs of mistakes that no probe has ruled out yet. */
#ifndef SG_EXPLAIN_DIAGNOSE_CANDIDATES_H
#define SG_EXPLAIN_DIAGNOSE_CANDIDATES_H

#include "explain/probe/log.h"

typedef struct {
    sg_explanation explanation;
    /* For each of its mistakes: the probes that it fits, and would not without that one. */
    size_t witnesses[2];
    sg_tally fitted; /* probes that it said something about */
    size_t counted;  /* probes that these counts cover */
} sg_candidate;

typedef struct {
    sg_candidate *list; /* singles first, in the catalogue's order */
    size_t count;
    size_t checked; /* probes that they were all held against */
} sg_candidates;

/* With every mistake, and every two that do not contradict each other. False, with the log failed,
 * if memory ran out. Free `candidates` at the end. */
bool sg_candidates_open(sg_candidates *candidates, sg_probe_log *log);
/* Drops the candidates that some probe contradicts. */
void sg_eliminate(sg_candidates *candidates, sg_probe_log *log);
/* Brings a candidate's counts up to date. */
void sg_count_evidence(sg_candidate *candidate, sg_probe_log *log);

/* The prediction for the evaluator's input, with all its mistakes or without the one at `index`. */
sg_prediction sg_predict_by(sg_evaluator *evaluator, const sg_explanation *explanation);
sg_prediction sg_predict_without(sg_evaluator *evaluator, const sg_explanation *explanation,
                                 size_t index);

typedef enum { SG_CONTRADICTS, SG_SILENT, SG_FITS } sg_fit;
sg_fit sg_fit_of(const sg_prediction *prediction, const sg_probe *probe);

#endif
