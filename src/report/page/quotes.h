/* The input, a wrong answer and a source as a page quotes them: cut to size, with control
 * characters and stray bytes spelled out. */
#ifndef SG_REPORT_PAGE_QUOTES_H
#define SG_REPORT_PAGE_QUOTES_H

#include "replay/own/own_run.h"
#include "replay/replay.h"
#include "report/page/wrong_answer.h"

/* `key` is as in text/json.h. */
void sg_record_input(sg_buffer *out, const char *key, const sg_replay *replay);
/* Each output is cut around the first token in which they differ. NULL gives null. */
void sg_record_wrong_answer(sg_buffer *out, const char *key, const sg_wrong_answer *wrong);
/* Adds "name", "source", "cut" and "places" to the open object. */
void sg_record_source(sg_buffer *out, const sg_own_run *run);

#endif
