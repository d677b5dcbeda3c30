/* The ways to make the log's best input smaller, each a series of passes with its budget. */
#ifndef SG_EXPLAIN_SHRINK_SHRINK_H
#define SG_EXPLAIN_SHRINK_SHRINK_H

#include "explain/probe/sample.h"

/* Cuts along each axis. */
void sg_cut_best(sg_probe_log *log);
/* Searches the smaller sizes afresh. */
void sg_search_below_best(sg_probe_log *log);
/* Lowers its values, and cuts what that leaves to spare. */
void sg_lower_best(sg_probe_log *log);
/* Does all three against the model with the mistakes, and runs the program once, on the result. */
void sg_shrink_by_model(sg_probe_log *log, const sg_explanation *mistakes);

/* For a best that is inconclusive: cuts it for as long as it runs out of time or memory, into a
 * zeroed sample. False if a smaller run came near the limit, as those of a costly program do. */
bool sg_cut_exhausting_input(sg_probe_log *log, sg_input_sample *result);

#endif
