#include "internal.h"

/* A case's parameter. */
#define FILL(side, lowest, highest, gaps) ((side) << 24 | (lowest) << 16 | (highest) << 8 | (gaps))

static void build_filled(void *input, sg_choices *choices, int how)
{
    sg_slide_2048_fill(input, choices,
                       (filling){how >> 24, how >> 16 & 0xFF, how >> 8 & 0xFF, how & 0xFF});
}

/* No two tiles that touch are equal, so nothing can move... */
static void build_chequered(void *input, sg_choices *choices, int side)
{
    (void)choices;
    puzzle *in = input;
    *in = (puzzle){.side = side};
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            in->ranks[row * MAX_SIDE + column] = (uint8_t)(1 + (row + column) % 2);
}

/* ...but for one pair, at the far end of the last row or column. */
static void build_last_pair(void *input, sg_choices *choices, int direction)
{
    puzzle *in = input;
    build_chequered(in, choices, MAX_SIDE);
    int last = MAX_SIDE * MAX_SIDE - 1;
    in->ranks[last] = in->ranks[last - step_from_wall(direction)] = MAX_GIVEN_RANK;
}

/* Two tiles at opposite corners, which must cross the whole board. */
static void build_far_pair(void *input, sg_choices *choices, int first_column)
{
    (void)choices;
    puzzle *in = input;
    *in = (puzzle){.side = MAX_SIDE};
    in->ranks[first_column] = in->ranks[MAX_SIDE * MAX_SIDE - 1 - first_column] = 7;
}

static void build_last_cell(void *input, sg_choices *choices, int rank)
{
    puzzle *in = input;
    build_chequered(in, choices, MAX_SIDE);
    in->ranks[MAX_SIDE * MAX_SIDE - 1] = (uint8_t)rank;
}

/* A line of 2 2 4 8 ..., which gains one rank a move and so counts the moves. */
static void build_ladder(void *input, sg_choices *choices, int direction)
{
    enum { LENGTH = MOVES + 3 };
    puzzle *in = input;
    *in = (puzzle){.side = LENGTH};
    int wall = wall_cell(LENGTH, direction, sg_random_int(choices, 0, LENGTH - 1));
    for (int place = 0; place < LENGTH; place++)
        in->ranks[wall + place * step_from_wall(direction)] =
            (uint8_t)(place <= MOVES + 1 ? SG_MAX(place, 1) : GAP);
}

static const sg_case suite[] = {
    {"example-1", "3\n2 2 4\n0 0 0\n0 0 8\n", .example = true},
    {"example-2", "4\n4 0 4 4\n2 8 0 2\n0 16 2 0\n8 2 0 32\n", .example = true},
    {"one-cell", .text = "1\n2\n"},
    {"one-largest-cell", .text = "1\n1024\n"},
    {"one-tile", .text = "2\n0 0\n0 4\n"},
    {"one-move-then-stuck", .text = "2\n2 2\n8 16\n"},
    {"stuck", .build = build_chequered, .parameter = 3},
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
    {"three-by-three", .build = build_filled, .parameter = FILL(3, 1, 3, 20), .seed = 1,
     .repeat = 4},
    {"four-by-four", .build = build_filled, .parameter = FILL(4, 1, 4, 15), .seed = 10,
     .repeat = 6},
    {"five-by-five", .build = build_filled, .parameter = FILL(5, 6, 10, 10), .seed = 20,
     .repeat = 4},
    {"just-32768", .build = build_filled, .parameter = FILL(8, 10, 10, 0)},
    {"just-short-of-32768", .build = build_filled, .parameter = FILL(5, 10, 10, 0)},
    {"ladder-up", .build = build_ladder, .parameter = UP, .seed = 30},
    {"ladder-right", .build = build_ladder, .parameter = RIGHT, .seed = 31},
    {"last-pair-across", .build = build_last_pair, .parameter = LEFT},
    {"last-pair-down", .build = build_last_pair, .parameter = UP},
    {"last-cell", .build = build_last_cell, .parameter = 9},
    {"far-pair-from-first", .build = build_far_pair, .parameter = 0},
    {"far-pair-from-right", .build = build_far_pair, .parameter = MAX_SIDE - 1},
    {"largest-all-twos", .build = build_filled, .parameter = FILL(20, 1, 1, 0)},
    {"largest-all-1024", .build = build_filled, .parameter = FILL(20, 10, 10, 0)},
    {"largest-any", .build = build_filled, .parameter = FILL(20, 1, 10, 5), .seed = 40,
     .repeat = 2},
    {"largest-sparse", .build = build_filled, .parameter = FILL(20, 3, 8, 85), .seed = 42},
    {"nineteen", .build = build_filled, .parameter = FILL(19, 1, 6, 0), .seed = 43},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 6},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 8},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 2},
};

const sg_cases sg_slide_2048_cases = {sg_slide_2048_generate, suite, SG_COUNT(suite)};
