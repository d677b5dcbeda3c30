/* Searches for a small edit, or two, after which a program passes everything (docs/fixes.md).
 *
 * The edits and inputs are tried in a fixed order, so a program gets the same fix every time,
 * unless the deadline comes first. */
#ifndef SG_LOCATE_FIX_FIX_H
#define SG_LOCATE_FIX_FIX_H

#include "locate/findings.h"
#include "locate/request.h"

/* Fills `fix`, which starts as all zeros, only with what the request's `verify` has passed. `tried`
 * counts the edits that were run. False only if memory ran out: finding nothing is no failure, nor
 * is a language or a machine without the tools. */
bool sg_find_fix(const sg_locate_request *request, sg_line_scores scores, sg_fix *fix,
                 size_t *tried, sg_error *error);

#endif
