#include "internal.h"

/* A case's parameter. */
#define SEA(side, largest, percent) ((side) << 16 | (largest) << 8 | (percent))

static void build_stocked(void *input, sg_choices *choices, int sea)
{
    puzzle *in = input;
    in->side = sea >> 16;
    sg_baby_shark_stock(in, choices, sea >> 8 & 0xFF, sea & 0xFF);
}

/* Every other cell has a fish of one size, and the shark is in the last. */
static void build_uniform(void *input, sg_choices *choices, int size)
{
    (void)choices;
    puzzle *in = input;
    *in = (puzzle){.side = MAX_SIDE, .shark = MAX_CELLS - 1};
    memset(in->fish, size, MAX_CELLS - 1);
}

static void build_far_corner(void *input, sg_choices *choices, int cell)
{
    puzzle *in = input;
    build_uniform(in, choices, EMPTY);
    in->shark = MAX_CELLS - 1 - cell;
    in->fish[cell] = 1;
}

/* One fish at an exact distance, since programs mark "unreachable" with round numbers. The sea is
 * as small as it can be: no cut would keep the distance. */
static void build_distance(void *input, sg_choices *choices, int distance)
{
    puzzle *in = input;
    int corridor[MAX_CELLS];
    int symmetry = sg_random_int(choices, 0, 7);
    in->side = MIN_SIDE;
    while (sg_baby_shark_wind(in, symmetry, corridor) <= distance)
        in->side++;
    in->fish[corridor[distance]] = 1;
}

/* Each size of fish waits at the other end of the corridor, so the shark goes to and fro. */
static void build_shuttle(void *input, sg_choices *choices, int last_size)
{
    puzzle *in = input;
    int corridor[MAX_CELLS];
    in->side = MAX_SIDE;
    int ends[] = {1, sg_baby_shark_wind(in, sg_random_int(choices, 0, 7), corridor) - 1};
    for (int size = last_size; size >= 1; size--)
        for (int count = 0; count <= size; count++)
            in->fish[corridor[size % 2 ? ends[1]-- : ends[0]++]] = (uint8_t)size;
}

/* Corridors along the diagonals waste fewer cells on walls, so this path is 248 long. */
static const char longest_path[] = "20\n"
                                   "9 0 0 6 0 0 0 0 0 6 0 0 0 0 0 6 0 0 0 0\n"
                                   "6 6 0 6 0 0 6 6 0 6 0 6 6 6 0 6 0 6 0 0\n"
                                   "0 0 0 6 0 6 6 0 0 6 0 6 6 0 0 6 0 6 6 0\n"
                                   "0 6 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 6 0\n"
                                   "0 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 6 6 0\n"
                                   "0 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 0 0\n"
                                   "0 6 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 6 6\n"
                                   "6 0 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 0\n"
                                   "0 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 0\n"
                                   "0 6 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 0 6 0\n"
                                   "0 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 6 0 0\n"
                                   "0 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 0 0\n"
                                   "6 6 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 6 6\n"
                                   "6 0 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 0\n"
                                   "0 0 6 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 0\n"
                                   "0 6 0 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0\n"
                                   "0 6 0 6 6 0 0 6 0 0 6 0 0 6 0 0 6 0 0 6\n"
                                   "0 6 0 6 0 0 6 6 0 6 0 0 6 0 0 6 0 0 6 1\n"
                                   "0 6 0 6 0 6 0 0 0 6 0 6 6 6 0 6 0 6 0 0\n"
                                   "0 0 0 6 0 0 0 6 6 6 0 0 0 0 0 6 0 0 0 0\n";

static const sg_case suite[] = {
    {"example-1", "3\n1 3 1\n0 3 2\n0 9 0\n", .example = true},
    {"example-2", "5\n0 1 4 0 2\n2 0 4 0 1\n0 9 2 0 0\n1 4 4 3 0\n0 0 1 0 6\n", .example = true},
    {"empty-sea", .text = "2\n9 0\n0 0\n"},
    {"one-fish", .text = "2\n0 9\n1 0\n"},
    {"only-equals", .text = "2\n2 2\n2 9\n"},
    {"walled-in", .text = "2\n9 3\n3 1\n"},
    {"through-an-equal", .text = "2\n9 2\n3 1\n"},
    {"back-over-the-start", .text = "3\n1 9 1\n6 6 6\n6 6 6\n"},
    {"search-order-misleads", .text = "5\n0 0 3 0 0\n0 0 9 0 1\n0 1 0 0 0\n0 0 0 0 0\n1 0 0 0 0\n"},
    {"edges-do-not-join", .text = "4\n9 5 0 1\n5 5 0 0\n0 0 0 0\n1 0 0 0\n"},
    {"just-size-ten", .build = build_stocked, .parameter = SEA(7, 1, 100), .seed = 1},
    {"sparse", .build = build_stocked, .parameter = SEA(20, 3, 6), .seed = 2, .repeat = 2},
    {"half-full", .build = build_stocked, .parameter = SEA(20, 6, 50), .seed = 4, .repeat = 2},
    {"full", .build = build_stocked, .parameter = SEA(20, 6, 100), .seed = 6, .repeat = 2},
    {"all-ones", .build = build_uniform, .parameter = 1},
    {"all-twos", .build = build_uniform, .parameter = 2},
    {"largest-empty", .build = build_uniform, .parameter = EMPTY},
    {"fish-in-first-cell", .build = build_far_corner, .parameter = 0},
    {"fish-in-last-cell", .build = build_far_corner, .parameter = MAX_CELLS - 1},
    {"distance-40", .build = build_distance, .parameter = 40, .seed = 10},
    {"distance-41", .build = build_distance, .parameter = 41, .seed = 11},
    {"distance-50", .build = build_distance, .parameter = 50, .seed = 12},
    {"distance-63", .build = build_distance, .parameter = 63, .seed = 13},
    {"distance-98", .build = build_distance, .parameter = 98, .seed = 14},
    {"distance-99", .build = build_distance, .parameter = 99, .seed = 15},
    {"distance-100", .build = build_distance, .parameter = 100, .seed = 16},
    {"distance-101", .build = build_distance, .parameter = 101, .seed = 17},
    {"distance-127", .build = build_distance, .parameter = 127, .seed = 18},
    {"distance-128", .build = build_distance, .parameter = 128, .seed = 19},
    {"distance-199", .build = build_distance, .parameter = 199, .seed = 20},
    {"distance-200", .build = build_distance, .parameter = 200, .seed = 21},
    {"distance-201", .build = build_distance, .parameter = 201, .seed = 22},
    {"distance-209", .build = build_distance, .parameter = 209, .seed = 23},
    {"longest-path", .text = longest_path},
    {"shuttle", .build = build_shuttle, .parameter = 4, .seed = 24, .repeat = 2},
    {"shuttle-until-walls-give", .build = build_shuttle, .parameter = 5, .seed = 26},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 12},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 4},
    {"max", .size = SG_FULL, .seed = 500, .repeat = 3},
};

const sg_cases sg_baby_shark_cases = {sg_baby_shark_generate, suite, SG_COUNT(suite)};
