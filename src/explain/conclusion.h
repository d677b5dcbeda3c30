/* All that an explanation found, but for the smaller failures, which are told as they are found. */
#ifndef SG_EXPLAIN_CONCLUSION_H
#define SG_EXPLAIN_CONCLUSION_H

#include "explain/diagnosis.h"

enum { SG_MAX_KEPT_INPUTS = 6 };

/* Small inputs that the program was run on, in the exact layout, from the smallest. */
typedef struct {
    sg_buffer inputs[SG_MAX_KEPT_INPUTS];
    size_t count;
} sg_kept_inputs;

typedef struct {
    bool cut_short; /* time ran out on work that could have mattered */
    bool unsteady;  /* two runs on one input differed; nothing is diagnosed then */
    bool diagnosed; /* also false where time or memory just grows with the input, to the limit */
    sg_diagnosis diagnosis;
    /* For locating the fault. Each set is chosen to meet many situations. Those that fail do so as
     * the smallest failure does, which is not among them. */
    sg_kept_inputs passing, failing;
} sg_conclusion;

#endif
