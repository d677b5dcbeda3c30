/* How long the program should take on an input, judging by the runs that it finished. */
#ifndef SG_EXPLAIN_PROBE_PACE_H
#define SG_EXPLAIN_PROBE_PACE_H

#include "explain/probe/log.h"

/* The time of the quickest run, which is mostly the start. 0 before any has finished. */
double sg_fastest_ms(const sg_probe_log *log);
/* Errs on the long side. 0 before any run has finished. */
double sg_expected_ms(const sg_probe_log *log, double weight);
/* A program that takes longer than this is not slow: it hangs. */
double sg_hang_limit_ms(const sg_probe_log *log, double weight);

#endif
