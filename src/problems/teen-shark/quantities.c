#include "model.h"

/* `value`, unless the fish has been eaten or there is none. */
static int64_t if_alive(const sea *now, int fish, int value)
{
    return fish == NO_FISH || now->cell_of[fish] == NOWHERE ? SG_ANY : value;
}

SG_READ_GRID(fish_of, SIDE, SIDE, cell == now->now.shark ? SG_ANY : now->now.fish_at[cell])
SG_READ_GRID(headings_of, SIDE, SIDE,
             if_alive(&now->now, now->now.fish_at[cell],
                      now->now.heading_of[now->now.fish_at[cell]] + 1))
SG_READ_ROW(fish_rows_of, FISH,
            if_alive(&now->now, cell + 1, now->now.cell_of[cell + 1] / SIDE + 1))
SG_READ_ROW(fish_columns_of, FISH,
            if_alive(&now->now, cell + 1, now->now.cell_of[cell + 1] % SIDE + 1))
SG_READ_ROW(fish_headings_of, FISH,
            if_alive(&now->now, cell + 1, now->now.heading_of[cell + 1] + 1))
SG_READ_POSITION(shark_of, now->now.shark / SIDE + 1, now->now.shark % SIDE + 1)
SG_READ_NUMBER(shark_heading_of, now->now.shark_heading + 1)
SG_READ_NUMBER(score_of, now->now.score)

static const sg_quantity quantities[] = {
    {"fish", fish_of, SG_NAME, 0, 0},
    {"headings", headings_of, SG_INDEX, 0, 0},
    {"fish-rows", fish_rows_of, SG_INDEX, 0, 0},
    {"fish-columns", fish_columns_of, SG_INDEX, 0, 0},
    {"fish-headings", fish_headings_of, SG_INDEX, 0, 0},
    {"shark", shark_of, SG_INDEX, SG_POSITION, ~(1U << PHASE_START)},
    {"shark-heading", shark_heading_of, SG_INDEX, 0, ~(1U << PHASE_START)},
    {"score", score_of, SG_AMOUNT, 0, 0},
};
