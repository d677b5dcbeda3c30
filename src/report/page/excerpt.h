/* The part of a replay that fits in a page. */
#ifndef SG_REPORT_PAGE_EXCERPT_H
#define SG_REPORT_PAGE_EXCERPT_H

#include "replay/cursor.h"

/* Pairs in the cursor's cache, which holds them all. Both ends are included. */
typedef struct {
    const sg_frame_pair *first, *opening, *last;
} sg_excerpt;

/* Takes the pairs around the opening whose records fit in `budget` bytes, in whole steps. */
bool sg_choose_excerpt(sg_excerpt *excerpt, sg_replay_cursor *cursor, size_t budget,
                       sg_error *error);

#endif
