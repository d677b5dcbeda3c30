#include "model.h"

SG_READ_GRID(tiles_of, now->now.side, now->now.side,
             value_of(now->now.ranks[row * MAX_SIDE + column]))

static void explore_from(const board *now, int moves, sg_run *run)
{
    world shown = {.now = *now};
    run->step = moves;
    sg_show(run, moves ? PHASE_MERGE : PHASE_START, &shown, sizeof shown);
    for (int direction = 0; direction < DIRECTIONS && moves < MOVES && sg_running(run);
         direction++) {
        board next = *now;
        if (!move(&right_rules, &next, direction, run).changed)
            continue;
        sg_add_move(run->line, direction, SG_MSG(direction_key(direction)));
        explore_from(&next, moves + 1, run);
        run->line->length--;
    }
}

static void explore(const void *input, sg_run *run)
{
    board first = board_of(input);
    explore_from(&first, 0, run);
}

static const sg_quantity quantities[] = {
    {"tiles", tiles_of, SG_AMOUNT, SG_SYMMETRIC, 0},
};
