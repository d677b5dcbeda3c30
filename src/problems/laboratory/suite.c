#include "model.h"

static void build_random(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int wall_percent = with[2], viruses = with[3];
    in->rows = with[0];
    in->columns = with[1];
    fill_laboratory(in, choices, wall_percent, viruses);
}

/* The largest laboratory with no wall, and viruses on two cells. */
static void build_open(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    *in = (puzzle){MAX_SIDE, MAX_SIDE};
    in->cells[with[0]] = in->cells[with[1]] = VIRUS;
}

static const sg_case suite[] = {
    {"example-1", .text = "4 5\n2 0 1 0 0\n0 2 0 0 0\n0 0 0 0 1\n0 0 0 1 0\n", .example = true},
    {"example-2", .text = "3 4\n2 1 0 0\n1 0 0 1\n0 0 1 2\n", .example = true},
    {"three-empty-cells", .text = "3 3\n2 0 1\n1 1 0\n0 1 2\n"},
    {"four-empty-cells", .text = "3 3\n2 0 1\n1 1 0\n0 0 2\n"},
    {"none-safe", .text = "3 4\n2 2 2 2\n0 0 0 0\n2 2 2 2\n"},
    {"already-shut-in", .text = "4 4\n2 2 1 0\n1 1 0 0\n0 0 0 0\n0 0 0 0\n"},
    {"one-wall-is-enough", .text = "4 4\n0 0 0 0\n0 0 0 0\n0 0 1 1\n0 0 2 2\n"},
    {"first-three-cells", .text = "4 3\n2 2 2\n0 0 0\n0 0 0\n0 0 0\n"},
    {"last-three-cells", .text = "4 3\n0 0 0\n0 0 0\n0 0 0\n2 2 2\n"},
    {"last-cell", .text = "4 4\n0 0 0 0\n0 0 0 0\n0 1 0 0\n0 2 2 1\n"},
    {"far-corner", .text = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2 2 2 0\n"},
    {"rising-diagonal", .text = "5 5\n2 2 0 0 0\n2 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n"},
    {"no-wrapping", .text = "4 5\n0 0 0 1 2\n0 0 0 1 0\n1 1 1 1 0\n0 0 0 0 2\n"},
    {"tenth-virus-matters", .text = "5 5\n2 2 2 2 2\n2 2 2 2 1\n1 1 1 1 0\n0 0 0 0 0\n0 0 2 0 0\n"},
    {"winding", .text = "8 8\n2 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 1 1 1 0 0 0 0\n0 0 0 0 0 0 0 0\n"
                        "0 0 0 0 1 1 1 1\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 2\n"},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"wide", build_random, {MIN_SIDE, MAX_SIDE, 15, 3}, .seed = 10, .repeat = 2},
    {"tall", build_random, {MAX_SIDE, MIN_SIDE, 15, 3}, .seed = 20, .repeat = 2},
    {"many-viruses", build_random, {MAX_SIDE, MAX_SIDE, 35, MAX_VIRUSES}, .seed = 30, .repeat = 3},
    {"many-walls", build_random, {MAX_SIDE, MAX_SIDE, 75, 4}, .seed = 40, .repeat = 2},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 8},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 4},
    {"open-last-corner", build_open, {MAX_CELLS - 2, MAX_CELLS - 1}},
    {"open-middle", build_open, {18, 45}},
};
