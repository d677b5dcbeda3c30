/* The part of a film that fits in a page. */
#ifndef SG_REPORT_PAGE_EXCERPT_H
#define SG_REPORT_PAGE_EXCERPT_H

#include "replay/cursor.h"

/* Moments of a clip, which holds them all. Both ends are included. */
typedef struct {
    const sg_moment *first, *opening, *last;
} sg_excerpt;

/* Takes the moments around the opening whose records fit in `budget` bytes, in whole steps. */
bool sg_choose_excerpt(sg_excerpt *excerpt, sg_projector *projector, size_t budget,
                       sg_error *error);

#endif
