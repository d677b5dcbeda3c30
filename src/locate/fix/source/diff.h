/* What differs between a source and its mended copy. */
#ifndef SG_LOCATE_FIX_SOURCE_DIFF_H
#define SG_LOCATE_FIX_SOURCE_DIFF_H

#include "locate/findings.h"

/* Fills in the diff and the places of a fix that has its source. The place of added lines is the
 * lines on either side of them. False if memory ran out. */
bool sg_compare_sources(const char *before, sg_fix *fix);

#endif
