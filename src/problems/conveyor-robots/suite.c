#include "internal.h"

/* A builder's parameter holds N, K and one more number, below 2,000. */
enum { N_UNIT = 1000000, K_UNIT = 2000 };
#define BELT(builder, n, k, value)                                                                 \
    .build = (builder), .parameter = (n)*N_UNIT + (k)*K_UNIT + (value)

/* Sets N and K, and returns the other number. */
static int set_sizes(puzzle *in, int parameter)
{
    in->n = parameter / N_UNIT;
    in->k = parameter % N_UNIT / K_UNIT;
    return parameter % K_UNIT;
}

static void fill_with(puzzle *in, int durability)
{
    for (int position = 0; position < 2 * in->n; position++)
        in->durability[position] = durability;
}

static void build_uniform(void *input, sg_choices *choices, int parameter)
{
    (void)choices;
    fill_with(input, set_sizes(input, parameter));
}

/* One weakest cell among the strongest, at the position given, from 1. */
static void build_one_weak(void *input, sg_choices *choices, int parameter)
{
    (void)choices;
    puzzle *in = input;
    int position = set_sizes(in, parameter);
    fill_with(in, MAX_DURABILITY);
    in->durability[position - 1] = 1;
}

/* The reverse. Only loading can wear the strong cell, once a lap, so the run is long. */
static void build_one_strong(void *input, sg_choices *choices, int parameter)
{
    (void)choices;
    puzzle *in = input;
    int position = set_sizes(in, parameter);
    fill_with(in, 1);
    in->durability[position - 1] = MAX_DURABILITY;
}

/* Worn cells at even distances, behind each of which the robots queue. */
static void build_walls(void *input, sg_choices *choices, int parameter)
{
    puzzle *in = input;
    int distance = set_sizes(in, parameter);
    for (int position = 0; position < 2 * in->n; position++)
        in->durability[position] =
            position % distance ? sg_random_int(choices, MAX_DURABILITY - 50, MAX_DURABILITY) : 1;
}

static void build_even(void *input, sg_choices *choices, int parameter)
{
    sg_conveyor_robots_fill(input, choices, EVEN, set_sizes(input, parameter));
}

static void build_rising(void *input, sg_choices *choices, int parameter)
{
    sg_conveyor_robots_fill(input, choices, RISING, set_sizes(input, parameter));
}

static void build_falling(void *input, sg_choices *choices, int parameter)
{
    sg_conveyor_robots_fill(input, choices, FALLING, set_sizes(input, parameter));
}

static const sg_case suite[] = {
    {"example-1", "4 5\n3 3 3 1 1 2 2 1\n", .example = true},
    {"example-2", "5 7\n4 1 6 3 2 5 7 2 4 3\n", .example = true},
    {"smallest", BELT(build_uniform, 2, 1, 1)},
    {"shortest-wears-out", BELT(build_uniform, 2, 4, 1)},
    {"shortest-strongest", BELT(build_uniform, 2, 4, MAX_DURABILITY)},
    {"shortest-one-strong", BELT(build_one_strong, 2, 4, 2)},
    {"three-strongest", BELT(build_uniform, 3, 1, MAX_DURABILITY)},
    {"around-128", .text = "3 5\n127 1 128 1 129 2\n"},
    {"around-256", .text = "3 6\n255 1 257 1 256 1\n"},
    {"around-100", .text = "4 7\n99 1 100 2 101 1 98 1\n"},
    {"around-1000", .text = "3 4\n999 1 1000 1 998 1\n"},
    {"longest-weakest", BELT(build_uniform, 100, 200, 1)},
    {"longest-strongest-first", BELT(build_uniform, 100, 1, MAX_DURABILITY)},
    {"longest-strongest-all", BELT(build_uniform, 100, 200, MAX_DURABILITY)},
    {"odd-strongest", BELT(build_uniform, 99, 197, MAX_DURABILITY)},
    {"last-cell-weak", BELT(build_one_weak, 100, 1, 200)},
    {"first-cell-weak", BELT(build_one_weak, 100, 1, 1)},
    {"exit-cell-weak", BELT(build_one_weak, 100, 2, 100)},
    {"queue-fills-the-top", BELT(build_one_weak, 100, 128, 101)},
    {"last-cell-strong", BELT(build_one_strong, 100, 200, 200)},
    {"longest-run", BELT(build_one_strong, 100, 200, 2)},
    {"long-queues", BELT(build_walls, 100, 150, 70), .seed = 1},
    {"short-queues", BELT(build_walls, 60, 100, 4), .seed = 2},
    {"rising", BELT(build_rising, 100, 101, MAX_DURABILITY), .seed = 3},
    {"falling", BELT(build_falling, 100, 100, MAX_DURABILITY), .seed = 4},
    {"past-32-positions", BELT(build_even, 33, 40, 300), .seed = 5},
    {"past-64-positions", BELT(build_even, 65, 70, 300), .seed = 6},
    {"longest-half-worn", BELT(build_even, 100, 99, MAX_DURABILITY), .seed = 7},
    {"longest-all-but-one", BELT(build_even, 100, 199, 100), .seed = 8},
    {"longest-all-worn", BELT(build_even, 100, 200, MAX_DURABILITY), .seed = 9},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 16},
    {"medium", .size = SG_MEDIUM, .seed = 300, .repeat = 8},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 3},
};

const sg_cases sg_conveyor_robots_cases = {sg_conveyor_robots_generate, suite, SG_COUNT(suite)};
