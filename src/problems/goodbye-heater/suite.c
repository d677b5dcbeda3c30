#include "model.h"

/* The same room as `build_room` makes, with a K that takes one more round. */
static void build_one_short(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    build_room(in, choices, with);
    in->target++;
}

/* The largest room, with heaters everywhere and one checked cell that is walled off in a corner. */
static void build_slowest(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    *in = (puzzle){MAX_SIDE, MAX_SIDE, MAX_TARGET};
    add_heaters(in, choices, MAX_CELLS);
    in->cells[0] = CHECKED;
    in->cells[1] = in->cells[MAX_SIDE] = NOTHING;
    in->walls[in->wall_count++] = (wall){{0, 0}, true};
    in->walls[in->wall_count++] = (wall){{1, 0}, false};
    add_walls(in, choices, with[0]);
}

static const sg_case suite[] = {
    {"example-1", .text = "3 4 3\n0 0 0 5\n1 0 0 0\n0 0 0 0\n1\n2 2 0\n", .example = true},
    {"example-2",
     .text = "4 5 12\n0 0 4 0 0\n0 0 0 0 2\n5 0 0 0 0\n0 0 0 5 0\n3\n3 3 0\n2 2 1\n4 4 1\n",
     .example = true},
    SG_LIMIT_CASE("least", SG_LEAST, SG_LEAST),
    {"largest-k-is-reached", .text = "3 3 1000\n1 4 2\n1 5 2\n1 3 2\n0\n"},
    {"check-behind-a-wall", .text = "2 3 1\n1 0 5\n0 0 0\n2\n1 2 1\n2 2 1\n"},
    {"wind-ends-at-one", .text = "3 8 1\n0 0 0 0 0 0 0 0\n1 0 0 0 0 5 0 0\n0 0 0 0 0 0 0 0\n0\n"},
    {"wind-goes-no-further",
     .text = "3 8 1\n0 0 0 0 0 0 0 0\n1 0 0 0 0 0 5 0\n0 0 0 0 0 0 0 0\n0\n"},
    {"round-99", build_room, {5, 6, 2, 6, 99}, .seed = 1, .repeat = 2},
    {"round-100", build_room, {6, 5, 2, 6, 100}, .seed = 3, .repeat = 4},
    {"round-101", build_one_short, {6, 5, 2, 6, 100}, .seed = 3, .repeat = 4},
    {"many-walls", build_room, {7, 7, 6, 25, 40}, .seed = 10, .repeat = 5},
    {"many-walls-one-short", build_one_short, {7, 7, 6, 25, 40}, .seed = 10, .repeat = 5},
    {"tall", build_room, {MAX_SIDE, 2, 6, 8, 60}, .seed = 20},
    {"wide", build_room, {2, MAX_SIDE, 6, 8, 60}, .seed = 21},
    {"open-and-large", build_room, {MAX_SIDE, MAX_SIDE, 30, 0, 80}, .seed = 22},
    {"large-with-some-walls",
     build_room,
     {MAX_SIDE, MAX_SIDE, 40, 120, 90},
     .seed = 23,
     .repeat = 2},
    {"slowest", build_slowest, {100}},
    {"slowest-with-most-walls", build_slowest, {MAX_CELLS}},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 10},
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 3},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 2},
};
