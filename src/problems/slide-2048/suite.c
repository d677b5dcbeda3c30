#include "model.h"

static void build_filled(void *input, sg_choices *choices, const int *with)
{
    fill(input, choices, (filling){with[0], with[1], with[2], with[3]});
}

/* No two tiles that touch are equal, so nothing can move... */
static void build_chequered(void *input, sg_choices *choices, const int *with)
{
    int side = with[0];
    puzzle *in = input;
    *in = (puzzle){.side = side};
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            in->ranks[row * MAX_SIDE + column] = (uint8_t)(1 + (row + column) % 2);
}

/* ...but for one pair, at the far end of the last row or column. */
static void build_last_pair(void *input, sg_choices *choices, const int *with)
{
    int direction = with[0];
    puzzle *in = input;
    build_chequered(in, choices, (const int[]){MAX_SIDE});
    int last = MAX_SIDE * MAX_SIDE - 1;
    in->ranks[last] = in->ranks[last - step_from_wall(direction)] = MAX_GIVEN_RANK;
}

/* Two tiles at opposite corners, which must cross the whole board. */
static void build_far_pair(void *input, sg_choices *choices, const int *with)
{
    int first_column = with[0];
    puzzle *in = input;
    *in = (puzzle){.side = MAX_SIDE};
    in->ranks[first_column] = in->ranks[MAX_SIDE * MAX_SIDE - 1 - first_column] = 7;
}

static void build_last_cell(void *input, sg_choices *choices, const int *with)
{
    int rank = with[0];
    puzzle *in = input;
    build_chequered(in, choices, (const int[]){MAX_SIDE});
    in->ranks[MAX_SIDE * MAX_SIDE - 1] = (uint8_t)rank;
}

/* A line of 2 2 4 8 ..., which gains one rank a move and so counts the moves. */
static void build_ladder(void *input, sg_choices *choices, const int *with)
{
    int direction = with[0];
    enum { LENGTH = MOVES + 3 };
    puzzle *in = input;
    *in = (puzzle){.side = LENGTH};
    int wall = wall_cell(LENGTH, direction, sg_random_int(choices, 0, LENGTH - 1));
    for (int place = 0; place < LENGTH; place++)
        in->ranks[wall + place * step_from_wall(direction)] =
            (uint8_t)(place <= MOVES + 1 ? SG_MAX(place, 1) : GAP);
}

static const sg_case suite[] = {
    {"example-1", .text = "3\n2 2 4\n0 0 0\n0 0 8\n", .example = true},
    {"example-2", .text = "4\n4 0 4 4\n2 8 0 2\n0 16 2 0\n8 2 0 32\n", .example = true},
    SG_LIMIT_CASE("one-cell", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("one-largest-cell", SG_LEAST, SG_MOST),
    {"one-tile", .text = "2\n0 0\n0 4\n"},
    {"one-move-then-stuck", .text = "2\n2 2\n8 16\n"},
    {"stuck", build_chequered, {3}},
    {"every-direction-1", .text = "4\n2 0 0 16\n4 8 2 2\n4 16 16 2\n2 2 8 2\n"},
    {"every-direction-2", .text = "4\n8 16 2 4\n4 2 16 4\n8 2 0 8\n8 2 0 8\n"},
    {"every-direction-3", .text = "4\n4 0 4 16\n8 2 2 0\n2 2 16 16\n2 2 4 2\n"},
    {"across-a-gap-1", .text = "4\n4 4 0 0\n0 4 0 2\n4 0 8 4\n4 2 2 4\n"},
    {"across-a-gap-2", .text = "3\n4 2 0\n4 4 0\n16 2 4\n"},
    {"across-a-gap-3", .text = "4\n0 8 8 4\n2 0 0 8\n0 8 4 8\n0 16 4 4\n"},
    {"back-and-forth-1", .text = "4\n0 2 2 2\n4 2 2 4\n0 2 0 16\n0 4 0 2\n"},
    {"back-and-forth-2", .text = "3\n0 2 4\n4 4 4\n4 16 2\n"},
    {"back-and-forth-3", .text = "4\n4 0 0 2\n32 4 2 2\n2 2 2 4\n4 16 2 0\n"},
    {"near-pair-first-1", .text = "4\n4 0 4 8\n4 4 4 2\n4 0 32 4\n2 2 2 2\n"},
    {"near-pair-first-2", .text = "4\n16 4 16 0\n0 4 4 2\n4 8 0 16\n2 2 4 0\n"},
    {"near-pair-first-3", .text = "4\n4 32 2 0\n4 0 4 4\n2 4 8 8\n2 2 0 0\n"},
    {"same-way-twice-1", .text = "4\n2 4 8 2\n4 2 2 2\n4 4 2 2\n2 0 0 4\n"},
    {"same-way-twice-2", .text = "4\n4 0 2 16\n16 2 2 2\n2 2 2 0\n2 4 4 32\n"},
    {"same-way-twice-3", .text = "4\n32 4 0 4\n0 4 0 4\n2 2 8 2\n4 2 4 2\n"},
    {"three-in-a-line-1", .text = "4\n16 0 0 0\n2 4 4 2\n0 0 0 4\n16 0 0 0\n"},
    {"three-in-a-line-2", .text = "4\n2 2 2 0\n2 4 2 8\n2 2 0 4\n0 4 2 2\n"},
    {"three-in-a-line-3", .text = "4\n2 16 8 32\n4 0 2 2\n2 2 2 0\n4 8 2 0\n"},
    {"three-by-three", build_filled, {3, 1, 3, 20}, .seed = 1, .repeat = 4},
    {"four-by-four", build_filled, {4, 1, 4, 15}, .seed = 10, .repeat = 6},
    {"five-by-five", build_filled, {5, 6, 10, 10}, .seed = 20, .repeat = 4},
    {"just-32768", build_filled, {8, 10, 10, 0}},
    {"just-short-of-32768", build_filled, {5, 10, 10, 0}},
    {"ladder-up", build_ladder, {UP}, .seed = 30},
    {"ladder-right", build_ladder, {RIGHT}, .seed = 31},
    {"last-pair-across", build_last_pair, {LEFT}},
    {"last-pair-down", build_last_pair, {UP}},
    {"last-cell", build_last_cell, {9}},
    {"far-pair-from-first", build_far_pair, {0}},
    {"far-pair-from-right", build_far_pair, {MAX_SIDE - 1}},
    {"largest-all-twos", build_filled, {20, 1, 1, 0}},
    SG_LIMIT_CASE("largest-all-1024", SG_MOST, SG_MOST),
    {"largest-any", build_filled, {20, 1, 10, 5}, .seed = 40, .repeat = 2},
    {"largest-sparse", build_filled, {20, 3, 8, 85}, .seed = 42},
    {"nineteen", build_filled, {19, 1, 6, 0}, .seed = 43},
    {"tiny", .size = SG_TINY, .seed = 102, .repeat = 6},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 8},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 2},
};
