/* A learner's wrong answer, for a page to quote. */
#ifndef SG_REPORT_PAGE_WRONG_ANSWER_H
#define SG_REPORT_PAGE_WRONG_ANSWER_H

#include "base/buffer.h"

/* Any bytes of any length may be given: they stay text, and are cut. */
typedef struct {
    const char *source; /* the program's name */
    const sg_buffer *expected, *actual;
    const char *diagnosis; /* plain lines, not wrapped or coloured, the main one first; or NULL */
} sg_wrong_answer;

#endif
