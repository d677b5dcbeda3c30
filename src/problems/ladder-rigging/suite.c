#include "model.h"

/* With its lines, its rows, its rungs at most, and how many it lost. */
static void build_damaged(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->lines = with[0];
    in->rows = with[1];
    damage_right_ladder(in, choices, with[2], with[3]);
}

/* Every other gap has a rung in every row, but for so many of the last in reading order. */
static void build_full(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->lines = MAX_LINES;
    in->rows = MAX_ROWS;
    in->rung_count = MAX_RUNGS - with[0];
    for (int i = 0; i < in->rung_count; i++)
        in->rungs[i] = (place){i / (MAX_LINES / 2), i % (MAX_LINES / 2) * 2};
}

static const sg_case suite[] = {
    {"example-1", .text = "4 2 4\n1 2\n2 1\n", .example = true},
    {"example-2", .text = "4 4 4\n1 2\n2 1\n2 3\n4 2\n", .example = true},
    SG_LIMIT_CASE("least-ladder", SG_LEAST, SG_LEAST),
    {"no-rungs", .text = "10 0 30\n"},
    {"no-room", .text = "2 1 1\n1 1\n"},
    {"room-above", .text = "2 1 2\n2 1\n"},
    {"room-below", .text = "2 1 2\n1 1\n"},
    {"room-only-beside-left", .text = "3 2 2\n1 1\n2 2\n"},
    {"room-only-beside-right", .text = "3 3 3\n1 2\n2 1\n3 1\n"},
    {"no-room-on-left", .text = "4 3 3\n1 2\n2 1\n2 3\n"},
    {"left-blocked-by-given", .text = "3 2 3\n1 1\n3 2\n"},
    {"right-blocked-by-given", .text = "3 2 3\n1 2\n3 1\n"},
    {"three-in-one-row", .text = "6 3 2\n2 1\n2 3\n2 5\n"},
    {"four-in-one-row", .text = "8 4 2\n1 1\n1 3\n1 5\n1 7\n"},
    {"right-with-odd-gaps", .text = "3 6 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n"},
    {"one-short-with-five-odd-gaps",
     .text = "8 13 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n1 4\n2 5\n3 4\n4 5\n5 4\n6 5\n1 7\n"},
    {"right-with-four-odd-gaps",
     .text = "6 12 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n1 4\n2 5\n3 4\n4 5\n5 4\n6 5\n"},
    {"last-lines-only", .text = "10 1 30\n30 9\n"},
    {"full", build_full, {0}},
    {"full-but-last-place", build_full, {1}},
    {"full-but-three", build_full, {3}},
    {"full-but-four", build_full, {4}},
    {"sparse-needs-three", .text = "10 3 30\n30 1\n29 5\n30 9\n"},
    {"sparse-needs-four", .text = "10 4 30\n1 1\n2 2\n3 3\n4 4\n", .heavy = true},
    {"crowded-lost-two", build_damaged, {4, 5, 8, 2}, .seed = 10, .repeat = 4},
    {"crowded-lost-three", build_damaged, {5, 6, 9, 3}, .seed = 20, .repeat = 6},
    {"lost-four", build_damaged, {7, 8, 14, 4}, .seed = 30, .repeat = 3},
    {"largest-lost-none", build_damaged, {10, 30, 100, 0}, .seed = 40},
    {"largest-lost-two", build_damaged, {10, 30, 100, 2}, .seed = 50, .repeat = 2},
    {"largest-lost-three", build_damaged, {10, 30, 60, 3}, .seed = 60, .repeat = 3},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 12},
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 4},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 3},
};
