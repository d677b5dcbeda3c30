/* Finds what a mistyped name was meant to be. */
#ifndef SG_TEXT_SUGGEST_H
#define SG_TEXT_SUGGEST_H

#include "base/base.h"

/* Set `typed`, offer each known name, and read `best`: NULL if none was near enough. */
typedef struct {
    const char *typed;
    const char *best;
    size_t distance;
} sg_suggestion;

void sg_suggest(sg_suggestion *suggestion, const char *name);

#endif
