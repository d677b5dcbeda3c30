#include "model.h"

/* The largest grid, of dominoes that lie like bricks, so that every group starts with two blocks.
 */
static void build_dominoes(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    *in = (puzzle){MAX_SIDE, MAX_COLOURS};
    for (int cell = 0; cell < MAX_CELLS; cell++)
        in->blocks[cell] = (cell / MAX_SIDE * 2 + cell % MAX_SIDE / 2) % MAX_COLOURS + 1;
}

static const sg_case suite[] = {
    {"example-1", .text = "3 2\n1 0 2\n-1 2 2\n1 1 -1\n", .example = true},
    {"example-2", .text = "4 3\n3 1 1 2\n3 -1 0 2\n1 2 3 -1\n1 2 0 3\n", .example = true},
    SG_LIMIT_CASE("one-black-block", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("one-ordinary-block", SG_LEAST, SG_MOST),
    SG_LIMIT_CASE("all-black", SG_MOST, SG_LEAST),
    SG_LIMIT_CASE("one-largest-group", SG_MOST, SG_MOST),
    {"only-rainbows", .text = "2 1\n0 0\n0 0\n"},
    {"one-block-and-a-rainbow", .text = "2 5\n0 5\n-1 -1\n"},
    {"diagonals-do-not-join", .text = "3 2\n1 2 1\n2 1 2\n1 2 1\n"},
    {"rainbows-walled-off", .text = "4 1\n0 0 -1 1\n0 0 -1 1\n-1 -1 -1 -1\n1 -1 0 0\n"},
    {"tie-over-a-shared-rainbow", .text = "3 3\n1 0 2\n1 3 2\n3 1 3\n"},
    {"group-round-an-anchor", .text = "4 3\n1 -1 3 2\n1 2 2 -1\n1 2 2 3\n1 3 -1 1\n"},
    {"rainbow-before-the-anchor-1", .text = "4 4\n4 4 3 0\n0 0 1 4\n1 2 3 0\n4 1 2 4\n"},
    {"rainbow-before-the-anchor-2", .text = "4 4\n1 1 2 0\n1 0 -1 2\n-1 3 3 1\n0 2 4 4\n"},
    {"rainbow-before-the-anchor-3",
     .text = "5 4\n1 -1 3 0 -1\n1 4 4 2 1\n3 -1 2 3 3\n0 1 -1 1 -1\n0 2 -1 0 4\n"},
    {"many-ties", build_grid, {5, 4, 10, 20}, .seed = 10, .repeat = 8},
    {"many-rounds", build_grid, {9, 5, 15, 15}, .seed = 20, .repeat = 4},
    {"dominoes", build_dominoes},
    {"long-game", build_grid, {MAX_SIDE, 5, 5, 5}, .seed = 30, .repeat = 2},
    {"field-of-rainbows", build_grid, {MAX_SIDE, 5, 2, 70}, .seed = 40},
    {"many-black", build_grid, {MAX_SIDE, 2, 45, 10}, .seed = 41},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 5},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 10},
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 4},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 3},
};
