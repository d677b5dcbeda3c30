/* Picks from the probes the few small inputs on which a fault is then located. */
#ifndef SG_EXPLAIN_DIAGNOSE_KEPT_INPUTS_H
#define SG_EXPLAIN_DIAGNOSE_KEPT_INPUTS_H

#include "explain/conclusion.h"
#include "explain/probe/log.h"

/* Fills in the conclusion's passing and failing inputs. If memory runs out, the log fails. */
void sg_keep_inputs(sg_probe_log *log, sg_conclusion *conclusion);

#endif
