/* Where the inputs of probes come from. Each of these fills a sample, or returns false if this
 * draw gave nothing; the sample's input is then the one that the evaluator holds. */
#ifndef SG_EXPLAIN_PROBE_SAMPLE_H
#define SG_EXPLAIN_PROBE_SAMPLE_H

#include "explain/probe/log.h"

/* All zeros to begin with; free `text` at the end. */
typedef struct {
    sg_buffer text;
    sg_traits traits;
} sg_input_sample;

static inline void sg_swap_samples(sg_input_sample *a, sg_input_sample *b)
{
    sg_input_sample held = *a;
    *a = *b;
    *b = held;
}

bool sg_random_sample(sg_probe_log *log, sg_size size, sg_input_sample *sample);
/* A case of the suite, unless it is bulky. */
bool sg_suite_sample(sg_probe_log *log, size_t index, sg_input_sample *sample);
/* Mostly fresh and small; else near a probe that failed or near a case of the suite, where what is
 * rare at random is common. */
bool sg_varied_sample(sg_probe_log *log, sg_input_sample *sample);

/* Changes a few values of the sample's text. */
bool sg_mutate_sample(sg_probe_log *log, sg_input_sample *sample);

/* Replaces `text` with that of some probe that failed, with a leaning to the best. */
void sg_random_failure(sg_probe_log *log, sg_buffer *text);

/* Runs the program on the sample if that is new and quick; else returns NULL. */
const sg_probe *sg_try_sample(sg_probe_log *log, const sg_input_sample *sample);

#endif
