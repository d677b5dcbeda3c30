#include "model.h"

/* With its side, and the row, column and size of its only heap. */
static void build_heap(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->side = with[0];
    memset(in->sand, 0, (size_t)(in->side * in->side) * sizeof *in->sand);
    in->sand[(with[1] - 1) * in->side + with[2] - 1] = with[3];
}

/* With its side, and the least and the most sand in a cell. */
static void build_dense(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->side = with[0];
    for (int cell = 0; cell < in->side * in->side; cell++)
        in->sand[cell] = sg_random_int(choices, with[1], with[2]);
    empty_centre(in);
}

static const sg_case suite[] = {
    {"example-1", .text = "3\n0 0 0\n0 0 0\n0 0 57\n", .example = true},
    {"example-2",
     .text = "5\n12 0 340 7 95\n0 61 0 208 4\n150 33 0 0 76\n9 0 415 28 0\n87 5 0 120 46\n",
     .example = true},
    SG_LIMIT_CASE("no-sand", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("least-grid-full", SG_LEAST, SG_MOST),
    {"one-grain-in-last-cell", build_heap, {3, 1, 1, 1}},
    {"heap-in-last-cell", build_heap, {5, 1, 1, MAX_SAND}},
    {"heap-met-going-left", build_heap, {5, 3, 2, 999}},
    {"heap-met-going-down", build_heap, {5, 4, 2, 100}},
    {"heap-met-going-right", build_heap, {5, 4, 4, 99}},
    {"heap-met-going-up", build_heap, {5, 2, 4, 700}},
    {"heap-on-last-leg", build_heap, {7, 1, 5, 350}},
    {"heap-far-from-edge", build_heap, {11, 6, 5, MAX_SAND}},
    {"too-little-to-share", build_dense, {5, 0, 1}, .seed = 1},
    {"dense", build_dense, {9, 0, MAX_SAND}, .seed = 2, .repeat = 2},
    {"wide", build_dense, {101, 0, MAX_SAND}, .seed = 4},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 4},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 4},
    {"largest-last-cell-only", build_heap, {MAX_SIDE, 1, 1, 777}, .heavy = true},
    {"largest-random", build_dense, {MAX_SIDE, 0, MAX_SAND}, .seed = 5, .heavy = true},
    {"largest-full", build_dense, {MAX_SIDE, MAX_SAND, MAX_SAND}, .heavy = true},
};
