/* The three JSON objects of a replay: the lines of `trace --json`, and the data of a page.
 * docs/replays.md describes them. `key` is as in view/emit.h. */
#ifndef SG_VIEW_RECORDS_H
#define SG_VIEW_RECORDS_H

#include "view/stage.h"

void sg_record_header(sg_buffer *out, const char *key, const sg_film *film);
void sg_record_frame(sg_buffer *out, const sg_stage *stage);
void sg_record_ending(sg_buffer *out, const char *key, const sg_stage *stage);

#endif
