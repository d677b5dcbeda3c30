/* What the views say about a replay as a whole. Nothing is wrapped. */
#ifndef SG_REPLAY_SUMMARY_H
#define SG_REPLAY_SUMMARY_H

#include "replay/aligned_runs.h"

/* What the mistake's model does, and that it is not the learner's program. Nothing without one. */
void sg_append_mistakes(sg_buffer *out, const sg_film *film);
/* Which line of play both runs follow, and what each one's search answers. Nothing if none. */
void sg_append_line_of_play(sg_buffer *out, const sg_film *film);
/* One run's answer on one line, cut short if it is long; or why it has none. */
void sg_append_answer(sg_buffer *out, const sg_film *film, int side);
/* A labelled line for each run. */
void sg_append_answers(sg_buffer *out, const sg_film *film);

#endif
