#include "internal.h"

static void diagonals_in_scoring_too(void *rules)
{
    ((rulebook *)rules)->choosing_neighbours = ((rulebook *)rules)->scoring_neighbours = AROUND;
}

SG_PATCH(number_order, sits_by_number, true)
SG_PATCH(takes_top_left, with_no_appeal, TAKES_TOP_LEFT)
SG_PATCH(gets_no_seat, with_no_appeal, STAYS_STANDING)
SG_PATCH(ignore_free, free_weight, 0)
SG_PATCH(free_first, free_weight, (LIKED_WEIGHT * LIKED_WEIGHT))
SG_PATCH(sum_criteria, free_weight, LIKED_WEIGHT)
SG_PATCH(fewest_free, free_sign, -1)
SG_PATCH(walls_are_free, walls_are_free, true)
SG_PATCH(negative_index, low_edges_wrap, true)
SG_PATCH(diagonal_neighbours, choosing_neighbours, AROUND)
SG_PATCH(liked_by, counts_admirers, true)
SG_PATCH(score_when_seated, scores_on_sitting, true)
SG_PATCH(likes_by_line, scores_by_line, true)
SG_PATCH(zero_scores_one, points_for_none, 1)
SG_PATCH(ten_to_the_k, points_for_one, 10)

static const sg_mistake mistakes[] = {
    {"number-order", 1, PHASE_START, number_order},
    {"best-starts-at-zero", 1, PHASE_SEAT, takes_top_left},
    {"best-starts-at-zero", 2, PHASE_SEAT, gets_no_seat},
    {"ignore-free", 1, PHASE_SEAT, ignore_free},
    {"free-first", 1, PHASE_SEAT, free_first},
    {"fewest-free", 1, PHASE_SEAT, fewest_free},
    {"sum-criteria", 1, PHASE_SEAT, sum_criteria},
    {"walls-are-free", 1, PHASE_SEAT, walls_are_free},
    {"negative-index", 1, PHASE_SEAT, negative_index},
    {"diagonal-neighbours", 1, PHASE_SEAT, diagonal_neighbours},
    {"diagonal-neighbours", 2, PHASE_SEAT, diagonals_in_scoring_too},
    {"liked-by", 1, PHASE_SEAT, liked_by},
    {"score-when-seated", 1, PHASE_SCORE, score_when_seated},
    {"likes-by-line", 1, PHASE_SCORE, likes_by_line},
    {"zero-scores-one", 1, PHASE_SCORE, zero_scores_one},
    {"ten-to-the-k", 1, PHASE_SCORE, ten_to_the_k},
};

const sg_mistakes sg_shark_school_mistakes = {mistakes, SG_COUNT(mistakes)};
