#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("block-breaks", PHASE_SLIDE, SG_SET(block_breaks, true)),
    SG_MISTAKE("fills-gaps", PHASE_SLIDE, SG_SET(passes_through, true)),
    SG_MISTAKE("one-line-a-block", PHASE_CLEAR, SG_SET(most_cleared, 1)),
    SG_MISTAKE("one-point-a-block", PHASE_CLEAR, SG_SET(most_points, 1)),
    SG_MISTAKE("tiles-settle", PHASE_CLEAR, SG_SET(tiles_settle, true)),
    SG_MISTAKE("pale-left-behind", PHASE_CLEAR, SG_SET(first_moved, PALE_LINES)),
    SG_MISTAKE("pale-first", PHASE_CLEAR, SG_SET(overflows_first, true)),
    SG_MISTAKE("pale-counts-tiles", PHASE_OVERFLOW, SG_SET(pale_counts_tiles, true)),
    SG_MISTAKE("pale-scores", PHASE_OVERFLOW, SG_SET(overflow_points, 1)),
    SG_MISTAKE("one-overflow-line", PHASE_OVERFLOW, SG_SET(most_pushed_out, 1),
               SG_SET(overflows_first, false)),
    SG_MISTAKE("pale-erased", PHASE_OVERFLOW, SG_SET(pale_is_only_erased, true)),
};
