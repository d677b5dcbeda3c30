#include "model.h"

static pile rolled_shape(const puzzle *in)
{
    pile bowls = {in->bowls};
    roll(&right_rules, &bowls);
    return bowls;
}

static int floor_length(pile bowls)
{
    return bowls.width + tail_length(&bowls);
}

/* Rows count from the top, as the pile is seen. */
static int64_t fish_seen(const pile *bowls, int row, int column)
{
    int bowl = row < bowls->height ? bowl_at(bowls, column, bowls->height - 1 - row) : NO_BOWL;
    return bowl == NO_BOWL ? SG_ANY : bowls->fish[bowl];
}

SG_READ_ROW(row_of, in->bowls, now->bowls.fish[cell])
SG_READ_GRID(rolled_of, rolled_shape(in).height, floor_length(rolled_shape(in)),
             fish_seen(&now->bowls, row, column))
SG_READ_GRID(folded_of, FOLDED_HEIGHT, in->bowls / FOLDED_HEIGHT,
             fish_seen(&now->bowls, row, column))
SG_READ_NUMBER(tidyings_of, frame->step)

enum {
    WHILE_ROLLED = 1 << PHASE_ROLL | 1 << PHASE_SHARE,
    WHILE_FOLDED = 1 << PHASE_FOLD | 1 << PHASE_SHARE_AGAIN
};

static const sg_quantity quantities[] = {
    {"row", row_of, SG_AMOUNT, 0, ~(uint32_t)(WHILE_ROLLED | WHILE_FOLDED)},
    {"rolled", rolled_of, SG_AMOUNT, SG_SYMMETRIC, WHILE_ROLLED},
    {"folded", folded_of, SG_AMOUNT, SG_SYMMETRIC, WHILE_FOLDED},
    {"tidyings", tidyings_of, SG_INDEX, 0, 1 << PHASE_CHECK},
};
