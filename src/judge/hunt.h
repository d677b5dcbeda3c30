/* Runs a program on fresh inputs until one fails. For one seed it is the same one on any number of
 * cores. */
#ifndef SG_JUDGE_HUNT_H
#define SG_JUDGE_HUNT_H

#include "explain/prey.h"
#include "judge/judgement.h"

typedef struct {
    sg_habitat habitat;
    uint64_t cases;
    double seconds;
} sg_hunt_terms;

/* Fills a zeroed judgement. An interruption only ends the hunt early. */
bool sg_hunt(const sg_subject *subject, sg_hunt_terms terms, sg_judgement *judgement,
             sg_error *error);

#endif
