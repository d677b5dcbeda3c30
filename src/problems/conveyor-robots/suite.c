#include "model.h"

/* Sets N and K, and returns the case's third number. */
static int set_sizes(puzzle *in, const int *with)
{
    in->n = with[0];
    in->k = with[1];
    return with[2];
}

static void fill_with(puzzle *in, int durability)
{
    for (int position = 0; position < 2 * in->n; position++)
        in->durability[position] = durability;
}

static void build_uniform(void *input, sg_choices *choices, const int *with)
{
    fill_with(input, set_sizes(input, with));
}

/* One weakest cell among the strongest, at the position given, from 1. */
static void build_one_weak(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int position = set_sizes(in, with);
    fill_with(in, MAX_DURABILITY);
    in->durability[position - 1] = 1;
}

/* The reverse. Only loading can wear the strong cell, once a lap, so the run is long. */
static void build_one_strong(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int position = set_sizes(in, with);
    fill_with(in, 1);
    in->durability[position - 1] = MAX_DURABILITY;
}

/* Worn cells at even distances, behind each of which the robots queue. */
static void build_walls(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int distance = set_sizes(in, with);
    for (int position = 0; position < 2 * in->n; position++)
        in->durability[position] =
            position % distance ? sg_random_int(choices, MAX_DURABILITY - 50, MAX_DURABILITY) : 1;
}

static void build_styled(void *input, sg_choices *choices, const int *with)
{
    fill(input, choices, (belt_style)with[3], set_sizes(input, with));
}

static const sg_case suite[] = {
    {"example-1", .text = "4 5\n3 3 3 1 1 2 2 1\n", .example = true},
    {"example-2", .text = "5 7\n4 1 6 3 2 5 7 2 4 3\n", .example = true},
    SG_LIMIT_CASE("smallest", SG_LEAST, SG_LEAST),
    {"shortest-wears-out", build_uniform, {2, 4, 1}},
    {"shortest-strongest", build_uniform, {2, 4, MAX_DURABILITY}},
    {"shortest-one-strong", build_one_strong, {2, 4, 2}},
    {"three-strongest", build_uniform, {3, 1, MAX_DURABILITY}},
    {"around-128", .text = "3 5\n127 1 128 1 129 2\n"},
    {"around-256", .text = "3 6\n255 1 257 1 256 1\n"},
    {"around-100", .text = "4 7\n99 1 100 2 101 1 98 1\n"},
    {"around-1000", .text = "3 4\n999 1 1000 1 998 1\n"},
    SG_LIMIT_CASE("longest-weakest", SG_MOST, SG_LEAST),
    {"longest-strongest-first", build_uniform, {100, 1, MAX_DURABILITY}},
    SG_LIMIT_CASE("longest-strongest-all", SG_MOST, SG_MOST),
    {"odd-strongest", build_uniform, {99, 197, MAX_DURABILITY}},
    {"last-cell-weak", build_one_weak, {100, 1, 200}},
    {"first-cell-weak", build_one_weak, {100, 1, 1}},
    {"exit-cell-weak", build_one_weak, {100, 2, 100}},
    {"queue-fills-the-top", build_one_weak, {100, 128, 101}},
    {"last-cell-strong", build_one_strong, {100, 200, 200}},
    {"longest-run", build_one_strong, {100, 200, 2}},
    {"long-queues", build_walls, {100, 150, 70}, .seed = 1},
    {"short-queues", build_walls, {60, 100, 4}, .seed = 2},
    {"rising", build_styled, {100, 101, MAX_DURABILITY, RISING}, .seed = 3},
    {"falling", build_styled, {100, 100, MAX_DURABILITY, FALLING}, .seed = 4},
    {"past-32-positions", build_styled, {33, 40, 300, EVEN}, .seed = 5},
    {"past-64-positions", build_styled, {65, 70, 300, EVEN}, .seed = 6},
    {"longest-half-worn", build_styled, {100, 99, MAX_DURABILITY, EVEN}, .seed = 7},
    {"longest-all-but-one", build_styled, {100, 199, 100, EVEN}, .seed = 8},
    {"longest-all-worn", build_styled, {100, 200, MAX_DURABILITY, EVEN}, .seed = 9},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 16},
    {"medium", .size = SG_MEDIUM, .seed = 300, .repeat = 8},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 3},
};
