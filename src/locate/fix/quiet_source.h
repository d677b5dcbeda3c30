/* A copy of a source without its debug prints. */
#ifndef SG_LOCATE_FIX_QUIET_SOURCE_H
#define SG_LOCATE_FIX_QUIET_SOURCE_H

#include "locate/request.h"

enum { SG_MAX_DEBUG_PRINTS = 24 };

typedef struct {
    sg_buffer text;                 /* every line keeps its number */
    int lines[SG_MAX_DEBUG_PRINTS]; /* on which prints start, rising */
    size_t line_count;
} sg_quiet_source;

/* Fills one that is all zeros. False if no prints stand between the program and outputs as long as
 * the answers, or the language has no tools. Free its text either way. */
bool sg_find_quiet_source(const sg_locate_request *request, sg_quiet_source *quiet);

#endif
