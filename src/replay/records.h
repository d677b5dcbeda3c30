/* The three JSON objects of a replay: the lines of `trace --json`, and the data of a page.
 * docs/replays.md describes them. `key` is as in text/json.h. */
#ifndef SG_REPLAY_RECORDS_H
#define SG_REPLAY_RECORDS_H

#include "replay/scene_difference.h"

void sg_record_header(sg_buffer *out, const char *key, const sg_aligned_runs *runs);
void sg_record_frame(sg_buffer *out, const sg_scene_difference *scenes);
void sg_record_answers(sg_buffer *out, const char *key, const sg_scene_difference *scenes);

#endif
