#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("number-order", PHASE_START, SG_SET(sits_by_number, true)),
    SG_MISTAKE("best-starts-at-zero", PHASE_SEAT, SG_SET(with_no_appeal, TAKES_TOP_LEFT)),
    SG_FORM("best-starts-at-zero", 2, PHASE_SEAT, SG_SET(with_no_appeal, STAYS_STANDING)),
    SG_MISTAKE("ignore-free", PHASE_SEAT, SG_SET(free_weight, 0)),
    SG_MISTAKE("free-first", PHASE_SEAT, SG_SET(free_weight, (LIKED_WEIGHT * LIKED_WEIGHT))),
    SG_MISTAKE("fewest-free", PHASE_SEAT, SG_SET(free_sign, -1)),
    SG_MISTAKE("sum-criteria", PHASE_SEAT, SG_SET(free_weight, LIKED_WEIGHT)),
    SG_MISTAKE("walls-are-free", PHASE_SEAT, SG_SET(walls_are_free, true)),
    SG_MISTAKE("negative-index", PHASE_SEAT, SG_SET(low_edges_wrap, true)),
    SG_MISTAKE("diagonal-neighbours", PHASE_SEAT, SG_SET(choosing_neighbours, AROUND)),
    SG_FORM("diagonal-neighbours", 2, PHASE_SEAT, SG_SET(choosing_neighbours, AROUND),
            SG_SET(scoring_neighbours, AROUND)),
    SG_MISTAKE("liked-by", PHASE_SEAT, SG_SET(counts_admirers, true)),
    SG_MISTAKE("score-when-seated", PHASE_SCORE, SG_SET(scores_on_sitting, true)),
    SG_MISTAKE("likes-by-line", PHASE_SCORE, SG_SET(scores_by_line, true)),
    SG_MISTAKE("zero-scores-one", PHASE_SCORE, SG_SET(points_for_none, 1)),
    SG_MISTAKE("ten-to-the-k", PHASE_SCORE, SG_SET(points_for_one, 10)),
};
