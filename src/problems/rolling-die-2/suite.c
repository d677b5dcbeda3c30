#include "model.h"

/* A map on which the die runs straight along the top row and back, since each cell there holds what
 * first lands on it. */
static void build_straight_run(void *input, sg_choices *choices, const int *with)
{
    static const int bottoms[] = {6, 3, 1, 4};
    puzzle *in = input;
    build_map(input, choices, with);
    for (int column = 0; column < in->columns - with[4] % 2; column++)
        in->map[column] = bottoms[column % 4];
}

static const sg_case suite[] = {
    {"example-1", .text = "3 3 4\n4 3 3\n1 3 2\n5 5 6\n", .example = true},
    {"example-2", .text = "2 4 9\n2 2 7 1\n6 2 7 7\n", .example = true},
    SG_LIMIT_CASE("least", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("one-move-on-nines", SG_LEAST, SG_MOST),
    SG_LIMIT_CASE("one-region-of-ones", SG_MOST, SG_LEAST),
    SG_LIMIT_CASE("largest-answer", SG_MOST, SG_MOST),
    {"diagonals-do-not-join", .text = "3 3 6\n1 2 1\n2 1 2\n1 2 1\n"},
    {"edges-do-not-join", .text = "3 4 7\n1 2 5 3\n3 4 4 3\n3 2 1 5\n"},
    {"region-round-a-hole", .text = "4 5 12\n2 2 2 2 2\n2 1 1 1 2\n2 1 2 1 2\n2 2 2 1 1\n"},
    {"straight-there-and-back", build_straight_run, {2, MAX_SIDE, 45, 9, 0}},
    {"straight-to-the-far-edge",
     build_straight_run,
     {MAX_SIDE, MAX_SIDE, MAX_MOVES, 6, 31},
     .repeat = 2},
    {"smallest-map-most-moves", build_map, {2, 2, MAX_MOVES, 6, 0}, .seed = 1},
    {"largest-map-one-move", build_map, {MAX_SIDE, MAX_SIDE, 1, 2, 60}, .seed = 2},
    {"tall", build_map, {MAX_SIDE, 2, MAX_MOVES, 6, 20}, .seed = 3, .repeat = 2},
    {"wide", build_map, {2, MAX_SIDE, MAX_MOVES, 6, 20}, .seed = 5, .repeat = 2},
    {"roaming", build_map, {7, 9, MAX_MOVES, 6, 10}, .seed = 7, .repeat = 4},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 6},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 10},
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 6},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 4},
};
