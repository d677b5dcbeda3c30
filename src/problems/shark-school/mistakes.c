#include "model.h"

static const sg_mistake mistakes[] = {
    {"number-order", 1, PHASE_START, {SG_SET(sits_by_number, true)}},
    {"best-starts-at-zero", 1, PHASE_SEAT, {SG_SET(with_no_appeal, TAKES_TOP_LEFT)}},
    {"best-starts-at-zero", 2, PHASE_SEAT, {SG_SET(with_no_appeal, STAYS_STANDING)}},
    {"ignore-free", 1, PHASE_SEAT, {SG_SET(free_weight, 0)}},
    {"free-first", 1, PHASE_SEAT, {SG_SET(free_weight, (LIKED_WEIGHT * LIKED_WEIGHT))}},
    {"fewest-free", 1, PHASE_SEAT, {SG_SET(free_sign, -1)}},
    {"sum-criteria", 1, PHASE_SEAT, {SG_SET(free_weight, LIKED_WEIGHT)}},
    {"walls-are-free", 1, PHASE_SEAT, {SG_SET(walls_are_free, true)}},
    {"negative-index", 1, PHASE_SEAT, {SG_SET(low_edges_wrap, true)}},
    {"diagonal-neighbours", 1, PHASE_SEAT, {SG_SET(choosing_neighbours, AROUND)}},
    {"diagonal-neighbours",
     2,
     PHASE_SEAT,
     {SG_SET(choosing_neighbours, AROUND), SG_SET(scoring_neighbours, AROUND)}},
    {"liked-by", 1, PHASE_SEAT, {SG_SET(counts_admirers, true)}},
    {"score-when-seated", 1, PHASE_SCORE, {SG_SET(scores_on_sitting, true)}},
    {"likes-by-line", 1, PHASE_SCORE, {SG_SET(scores_by_line, true)}},
    {"zero-scores-one", 1, PHASE_SCORE, {SG_SET(points_for_none, 1)}},
    {"ten-to-the-k", 1, PHASE_SCORE, {SG_SET(points_for_one, 10)}},
};
