#include "model.h"

/* Twenty single steps, each a row below the last, so that every one adds a square. */
static void build_rungs(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->curve_count = MAX_CURVES;
    for (int i = 0; i < MAX_CURVES; i++)
        in->curves[i] = (curve){{with[0], with[1] + i}, with[2], 0};
}

static const sg_case suite[] = {
    {"example-1", .text = "2\n2 3 0 3\n4 3 1 1\n", .example = true},
    {"example-2", .text = "3\n6 5 2 4\n8 8 1 3\n5 9 3 0\n", .example = true},
    SG_LIMIT_CASE("least", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("last-generation-in-the-corner", SG_LEAST, SG_MOST),
    SG_LIMIT_CASE("one-step-twenty-times", SG_MOST, SG_LEAST),
    SG_LIMIT_CASE("one-curve-twenty-times", SG_MOST, SG_MOST),
    {"three-corners", .text = "1\n5 5 0 1\n"},
    {"three-sides", .text = "1\n5 5 0 2\n"},
    {"each-corner-missing", .text = "4\n5 5 0 1\n15 5 1 1\n25 5 2 1\n35 5 3 1\n"},
    {"top-left-square", .text = "2\n0 0 0 0\n0 1 0 0\n"},
    {"top-right-square", .text = "2\n100 0 3 0\n99 1 1 0\n"},
    {"bottom-left-square", .text = "2\n0 100 1 0\n1 99 3 0\n"},
    {"bottom-right-square", .text = "2\n100 100 2 0\n100 99 2 0\n"},
    {"edges-are-not-joined", .text = "4\n100 5 3 0\n0 5 3 0\n0 6 3 0\n100 7 1 0\n"},
    {"along-the-right-edge", build_rungs, {LAST, LAST + 1 - MAX_CURVES, 2}},
    {"along-the-left-edge", build_rungs, {0, 0, 0}},
    {"last-generation-right", .text = "1\n50 50 0 10\n"},
    {"last-generation-up", .text = "1\n50 50 1 10\n"},
    {"last-generation-left", .text = "1\n50 50 2 10\n"},
    {"older-then-younger", .text = "3\n50 50 0 9\n20 80 1 2\n80 80 2 5\n"},
    {"young-and-crowded", build_cluster, {MAX_CURVES, 7, 0, 2}, .seed = 10, .repeat = 3},
    {"most-steps", build_cluster, {MAX_CURVES, LAST, 10, 10}, .seed = 20, .repeat = 2},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 10},
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 4},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 3},
};
