/* What probing a faulty program found out. It holds no memory, and may be copied. */
#ifndef SG_EXPLAIN_DIAGNOSIS_H
#define SG_EXPLAIN_DIAGNOSIS_H

#include "model/problem.h"

enum { SG_MAX_EXPLANATIONS = 8, SG_MAX_SEPARATIONS = 3, SG_MAX_NOTABLE = 3 };

/* One mistake or two, under which the model does as the program does on every probe. */
typedef struct {
    const sg_mistake *mistakes[2];
    size_t count;
} sg_explanation;

/* Probes of some kind, and on how many of them the program failed. */
typedef struct {
    size_t runs, failed;
} sg_tally;

/* A situation that sets failing runs apart from passing ones. */
typedef struct {
    size_t situation; /* an index into the model's */
    sg_tally with, without;
} sg_separation;

/* Where a run first goes wrong: the counterexample has `step` steps, and with one fewer passes. */
typedef struct {
    const sg_axis *axis; /* NULL if the input has no steps, or this was not established */
    int step;
} sg_divergence;

/* A size that sets failing runs apart: a probe failed at `least`, and none below it. */
typedef struct {
    const sg_axis *axis; /* a count or side; NULL for the answer itself */
    int64_t least;
    sg_tally reached, below; /* all zeros if there is no such size */
} sg_threshold;

/* A value that every failing input has in some field, as with one wrong entry in a table. */
typedef struct {
    sg_field field;         /* its name and value */
    sg_tally with, without; /* all zeros if there is no such value */
} sg_suspicious_value;

/* What all the wrong outputs have in common. */
typedef enum {
    SG_NO_TENDENCY,
    SG_PRINTS_NOTHING,
    SG_PRINTS_THE_SAME, /* on every input, also where that is right */
    SG_PRINTS_TOO_MUCH,
    SG_PRINTS_TOO_LITTLE,
    SG_OFF_BY_CONSTANT,
    SG_TOO_HIGH,
    SG_TOO_LOW
} sg_tendency;

/* How the search for a known mistake ended. */
typedef enum {
    SG_MISTAKES_CUT_SHORT, /* time ran out while some still fitted, or before the search began */
    SG_MISTAKES_UNDECIDED, /* it was completed, and some fit, but on too few probes to be named */
    SG_MISTAKES_RULED_OUT, /* some probe contradicts each mistake, and each pair */
    SG_MISTAKES_NAMED
} sg_mistake_search;

typedef struct {
    sg_tally probes; /* distinct inputs */
    sg_mistake_search mistake_search;
    /* All that fit and could not be told apart; no two have the same ids. */
    sg_explanation explanations[SG_MAX_EXPLANATIONS];
    size_t explanation_count;

    /* The rest is for when nothing was named. The most telling separation is first. */
    sg_separation separations[SG_MAX_SEPARATIONS];
    size_t separation_count;
    sg_threshold threshold;
    sg_suspicious_value suspicious_value;
    sg_divergence divergence;
    sg_tendency tendency;
    int64_t offset;        /* the constant that is added to the answer */
    bool hangs;            /* the counterexample is one on which the program does not end */
    sg_situations notable; /* the rarest that the counterexample meets */
} sg_diagnosis;

#endif
