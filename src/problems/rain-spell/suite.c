#include "internal.h"

/* A case's parameter. */
#define SHAPE(side, moves, most_water) ((side) << 16 | (moves) << 8 | (most_water))

static int take_shape(puzzle *in, int shape)
{
    in->side = shape >> 16;
    in->move_count = shape >> 8 & 0xFF;
    return shape & 0xFF;
}

static void build_uneven(void *input, sg_choices *choices, int shape)
{
    sg_rain_spell_pour(input, choices, 0, take_shape(input, shape), 0);
    sg_rain_spell_blow(input, choices, MAX_DISTANCE);
}

static void build_level(void *input, sg_choices *choices, int shape)
{
    int water = take_shape(input, shape);
    sg_rain_spell_pour(input, choices, water, water, 0);
    sg_rain_spell_blow(input, choices, MAX_DISTANCE);
}

/* Every direction in turn, as far as a move can go: many laps of a small grid. */
static void build_gales(void *input, sg_choices *choices, int shape)
{
    puzzle *in = input;
    build_uneven(in, choices, shape);
    for (int i = 0; i < in->move_count; i++)
        in->moves[i] = (move){i % DIRECTIONS + 1, MAX_DISTANCE - i / DIRECTIONS % 2};
}

/* One direction, from a dry corner into water that differs on every side. */
static void build_breeze(void *input, sg_choices *choices, int direction)
{
    puzzle *in = input;
    build_uneven(in, choices, SHAPE(5, 3, 2));
    for (int i = 0; i < in->move_count; i++)
        in->moves[i] = (move){direction, i + 1};
}

/* Left and right by turns, so that the same baskets are rained on again and again. */
static void build_flood(void *input, sg_choices *choices, int shape)
{
    puzzle *in = input;
    build_level(in, choices, shape);
    for (int i = 0; i < in->move_count; i++)
        in->moves[i] = (move){i == 0 ? 4 : 5, i == 0 ? 1 : in->side / 2};
}

static const sg_case suite[] = {
    {"example-1", "3 1\n0 2 0\n0 0 1\n3 0 0\n4 1\n", .example = true},
    {"example-2", "4 3\n1 0 5 0\n0 2 0 1\n0 0 0 3\n4 0 1 0\n3 2\n8 5\n1 3\n", .example = true},
    {"smallest-dry", .text = "2 1\n0 0\n0 0\n1 1\n"},
    {"smallest-full", .text = "2 1\n100 100\n100 100\n8 50\n"},
    {"no-clouds-then-some", .text = "2 3\n0 0\n0 0\n5 1\n3 1\n2 1\n"},
    {"whole-lap", .text = "3 2\n2 0 1\n0 0 2\n0 1 0\n6 3\n7 6\n"},
    {"left", .build = build_breeze, .parameter = 1, .seed = 1},
    {"up-left", .build = build_breeze, .parameter = 2, .seed = 2},
    {"up", .build = build_breeze, .parameter = 3, .seed = 3},
    {"up-right", .build = build_breeze, .parameter = 4, .seed = 4},
    {"right", .build = build_breeze, .parameter = 5, .seed = 5},
    {"down-right", .build = build_breeze, .parameter = 6, .seed = 6},
    {"down", .build = build_breeze, .parameter = 7, .seed = 7},
    {"down-left", .build = build_breeze, .parameter = 8, .seed = 8},
    {"gales-on-two", .build = build_gales, .parameter = SHAPE(2, 100, 3), .seed = 9},
    {"gales-on-three", .build = build_gales, .parameter = SHAPE(3, 100, 3), .seed = 10},
    {"gales-on-seven", .build = build_gales, .parameter = SHAPE(7, 99, 2), .seed = 11},
    {"gales-on-largest", .build = build_gales, .parameter = SHAPE(50, 16, 2), .seed = 12},
    {"flood-on-four", .build = build_flood, .parameter = SHAPE(4, 100, 100), .seed = 13},
    {"flood-on-eight", .build = build_flood, .parameter = SHAPE(8, 100, 100), .seed = 14},
    {"dry-largest", .build = build_level, .parameter = SHAPE(50, 100, 0), .seed = 15},
    {"ones-largest", .build = build_level, .parameter = SHAPE(50, 100, 1), .seed = 16},
    {"full-one-move", .build = build_level, .parameter = SHAPE(50, 1, 100), .seed = 17},
    {"full-largest", .build = build_level, .parameter = SHAPE(50, 100, 100), .seed = 18},
    {"side-31", .build = build_uneven, .parameter = SHAPE(31, 12, 2), .seed = 19},
    {"side-32", .build = build_uneven, .parameter = SHAPE(32, 12, 2), .seed = 20},
    {"side-33", .build = build_uneven, .parameter = SHAPE(33, 12, 2), .seed = 21},
    {"side-49", .build = build_uneven, .parameter = SHAPE(49, 40, 3), .seed = 22},
    {"shallow-largest", .build = build_uneven, .parameter = SHAPE(50, 100, 4), .seed = 23},
    {"deep-largest", .build = build_uneven, .parameter = SHAPE(50, 100, 100), .seed = 24},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 6},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 8},
    {"medium", .size = SG_MEDIUM, .seed = 300, .repeat = 2},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 2},
};

const sg_cases sg_rain_spell_cases = {sg_rain_spell_generate, suite, SG_COUNT(suite)};
