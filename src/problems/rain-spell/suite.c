#include "model.h"

/* Sets N and M, and returns the case's third number: the most water. */
static int take_shape(puzzle *in, const int *with)
{
    in->side = with[0];
    in->move_count = with[1];
    return with[2];
}

static void build_uneven(void *input, sg_choices *choices, const int *with)
{
    pour(input, choices, 0, take_shape(input, with), 0);
    blow(input, choices, MAX_DISTANCE);
}

static void build_level(void *input, sg_choices *choices, const int *with)
{
    int water = take_shape(input, with);
    pour(input, choices, water, water, 0);
    blow(input, choices, MAX_DISTANCE);
}

/* Every direction in turn, as far as a move can go: many laps of a small grid. */
static void build_gales(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    build_uneven(in, choices, with);
    for (int i = 0; i < in->move_count; i++)
        in->moves[i] = (move){i % DIRECTIONS + 1, MAX_DISTANCE - i / DIRECTIONS % 2};
}

/* One direction, from a dry corner into water that differs on every side. */
static void build_breeze(void *input, sg_choices *choices, const int *with)
{
    int direction = with[0];
    puzzle *in = input;
    build_uneven(in, choices, (const int[]){5, 3, 2});
    for (int i = 0; i < in->move_count; i++)
        in->moves[i] = (move){direction, i + 1};
}

/* Left and right by turns, so that the same baskets are rained on again and again. */
static void build_flood(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    build_level(in, choices, with);
    for (int i = 0; i < in->move_count; i++)
        in->moves[i] = (move){i == 0 ? 4 : 5, i == 0 ? 1 : in->side / 2};
}

static const sg_case suite[] = {
    {"example-1", .text = "3 1\n0 2 0\n0 0 1\n3 0 0\n4 1\n", .example = true},
    {"example-2", .text = "4 3\n1 0 5 0\n0 2 0 1\n0 0 0 3\n4 0 1 0\n3 2\n8 5\n1 3\n",
     .example = true},
    SG_LIMIT_CASE("smallest-dry", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("smallest-full", SG_LEAST, SG_MOST),
    {"no-clouds-then-some", .text = "2 3\n0 0\n0 0\n5 1\n3 1\n2 1\n"},
    {"whole-lap", .text = "3 2\n2 0 1\n0 0 2\n0 1 0\n6 3\n7 6\n"},
    {"left", build_breeze, {1}, .seed = 1},
    {"up-left", build_breeze, {2}, .seed = 2},
    {"up", build_breeze, {3}, .seed = 3},
    {"up-right", build_breeze, {4}, .seed = 4},
    {"right", build_breeze, {5}, .seed = 5},
    {"down-right", build_breeze, {6}, .seed = 6},
    {"down", build_breeze, {7}, .seed = 7},
    {"down-left", build_breeze, {8}, .seed = 8},
    {"gales-on-two", build_gales, {2, 100, 3}, .seed = 9},
    {"gales-on-three", build_gales, {3, 100, 3}, .seed = 10},
    {"gales-on-seven", build_gales, {7, 99, 2}, .seed = 11},
    {"gales-on-largest", build_gales, {50, 16, 2}, .seed = 12},
    {"flood-on-four", build_flood, {4, 100, 100}, .seed = 13},
    {"flood-on-eight", build_flood, {8, 100, 100}, .seed = 14},
    {"dry-largest", build_level, {50, 100, 0}, .seed = 15},
    {"ones-largest", build_level, {50, 100, 1}, .seed = 16},
    {"full-one-move", build_level, {50, 1, 100}, .seed = 17},
    {"full-largest", build_level, {50, 100, 100}, .seed = 18},
    {"side-31", build_uneven, {31, 12, 2}, .seed = 19},
    {"side-32", build_uneven, {32, 12, 2}, .seed = 20},
    {"side-33", build_uneven, {33, 12, 2}, .seed = 21},
    {"side-49", build_uneven, {49, 40, 3}, .seed = 22},
    {"shallow-largest", build_uneven, {50, 100, 4}, .seed = 23},
    {"deep-largest", build_uneven, {50, 100, 100}, .seed = 24},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 6},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 8},
    {"medium", .size = SG_MEDIUM, .seed = 300, .repeat = 2},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 2},
};
