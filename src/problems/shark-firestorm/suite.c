#include "model.h"

/* With its order, its storms, the least and the most ice, and the percentage of empty cells. */
static void build_field(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->order = with[0];
    in->storm_count = with[1];
    fill_ice(in, choices, with[2], with[3], with[4]);
    for (int storm = 0; storm < in->storm_count; storm++)
        in->levels[storm] = sg_random_int(choices, 0, in->order);
    thin_ice(in);
}

/* Every storm has the one level given. */
static void build_one_level(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    build_field(in, choices, (int[]){MAX_ORDER, 3, 1, 4, 20});
    for (int storm = 0; storm < in->storm_count; storm++)
        in->levels[storm] = with[0];
    thin_ice(in);
}

static const sg_case suite[] = {
    {"example-1", .text = "2 1\n3 1 0 2\n2 4 0 2\n0 0 0 5\n1 0 3 4\n1\n", .example = true},
    {"example-2", .text = "2 3\n5 4 6 2\n3 7 1 8\n9 0 4 4\n2 6 5 3\n2 0 1\n", .example = true},
    SG_LIMIT_CASE("no-ice", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("least-grid-full", SG_LEAST, SG_MOST),
    {"all-melts", .text = "2 1\n1 0 1 0\n0 1 0 1\n1 0 1 0\n0 1 0 1\n2\n"},
    {"pair-in-last-cells", .text = "2 1\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 2 2\n0\n"},
    {"pieces-meet-at-corners", .text = "2 1\n9 9 0 0\n0 0 2 0\n0 0 2 2\n9 0 0 0\n0\n"},
    {"rows-do-not-join", .text = "2 1\n0 0 3 3\n3 0 0 0\n3 0 0 0\n0 0 3 3\n0\n"},
    {"piece-bends-back", .text = "2 1\n0 2 0 2\n0 2 0 2\n2 2 2 2\n0 0 0 0\n0\n"},
    {"level-0", build_one_level, {0}, .seed = 1},
    {"level-1", build_one_level, {1}, .seed = 2},
    {"level-3", build_one_level, {3}, .seed = 3},
    {"level-5", build_one_level, {5}, .seed = 4},
    {"level-6", build_one_level, {6}, .seed = 5},
    {"one-piece-of-every-cell", build_field, {MAX_ORDER, 1, MAX_ICE, MAX_ICE, 0}},
    {"many-pieces", build_field, {5, 4, 1, 9, 35}, .seed = 6, .repeat = 2},
    {"long-run-melts-all", build_field, {3, MAX_STORMS, 1, MAX_ICE, 10}, .seed = 8},
    {"long-run-leaves-ice", build_field, {4, MAX_STORMS, 60, MAX_ICE, 0}, .seed = 9},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 6},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 6},
    {"largest-ice-lasts",
     build_field,
     {MAX_ORDER, MAX_STORMS, 90, MAX_ICE, 0},
     .seed = 10,
     .heavy = true},
    {"largest-with-gaps",
     build_field,
     {MAX_ORDER, MAX_STORMS, 30, MAX_ICE, 2},
     .seed = 11,
     .heavy = true},
};
