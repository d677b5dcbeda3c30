#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("one-minimum", PHASE_ADD, SG_SET(feeds_only_first, true)),
    SG_MISTAKE("no-exact-fit", PHASE_ROLL, SG_SET(spare_floor, 1)),
    SG_MISTAKE("rolls-backwards", PHASE_ROLL, SG_SET(rolls_backwards, true)),
    SG_MISTAKE("share-in-place", PHASE_SHARE, SG_SET(shares_in_place, true)),
    SG_MISTAKE("share-rounds-up", PHASE_SHARE, SG_SET(rounds_negative_down, true)),
    SG_MISTAKE("tail-not-shared", PHASE_SHARE, SG_SET(tail_is_left_out, true)),
    SG_MISTAKE("flatten-top-down", PHASE_FLATTEN, SG_SET(order, TOP_DOWN)),
    SG_MISTAKE("flatten-by-rows", PHASE_FLATTEN, SG_SET(order, ROW_BY_ROW)),
    SG_MISTAKE("fold-mirrors", PHASE_FOLD, SG_SET(fold_keeps_rows, true)),
    SG_MISTAKE("one-fold", PHASE_FOLD, SG_SET(folds, 1)),
    SG_MISTAKE("one-share", PHASE_SHARE_AGAIN, SG_SET(skips_second_share, true)),
    SG_MISTAKE("tidy-first", PHASE_CHECK, SG_SET(skips_first_check, true)),
    SG_MISTAKE("gap-below-k", PHASE_CHECK, SG_SET(needs_smaller_gap, true)),
};
