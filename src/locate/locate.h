/* Points at the faulty lines of a learner's program. docs/locating.md describes the methods.
 *
 * No verdict rests on this. A tool that is missing or fails only leaves the findings empty. */
#ifndef SG_LOCATE_LOCATE_H
#define SG_LOCATE_LOCATE_H

#include "locate/findings.h"
#include "locate/request.h"

/* False only if memory ran out. Free the findings either way. */
bool sg_locate(const sg_locate_request *request, sg_locate_findings *findings, sg_error *error);
void sg_locate_findings_free(sg_locate_findings *findings);

#endif
