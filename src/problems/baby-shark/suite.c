#include "model.h"

static void build_stocked(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->side = with[0];
    stock(in, choices, with[1], with[2]);
}

/* Every other cell has a fish of one size, and the shark is in the last. */
static void build_uniform(void *input, sg_choices *choices, const int *with)
{
    int size = with[0];
    puzzle *in = input;
    in->side = MAX_SIDE;
    memset(in->cells, size, MAX_CELLS - 1);
    in->cells[MAX_CELLS - 1] = SHARK;
}

static void build_far_corner(void *input, sg_choices *choices, const int *with)
{
    int cell = with[0];
    puzzle *in = input;
    *in = (puzzle){.side = MAX_SIDE};
    in->cells[MAX_CELLS - 1 - cell] = SHARK;
    in->cells[cell] = 1;
}

/* Two equally near fish, of which the upper one is far to the right: a rank that gives the row too
 * little weight takes the other, and a third fish shows the choice in the answer. */
static void build_wide_tie(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int reach = with[0];
    *in = (puzzle){.side = MAX_SIDE};
    in->cells[reach] = SHARK;
    in->cells[2 * reach] = in->cells[MAX_SIDE + 1] = in->cells[MAX_CELLS - MAX_SIDE] = 1;
}

/* One fish at an exact distance, since programs mark "unreachable" with round numbers. The sea is
 * as small as it can be: no cut would keep the distance. */
static void build_distance(void *input, sg_choices *choices, const int *with)
{
    int distance = with[0];
    puzzle *in = input;
    int corridor[MAX_CELLS];
    int symmetry = sg_random_int(choices, 0, 7);
    in->side = MIN_SIDE;
    while (wind(in, symmetry, corridor) <= distance)
        in->side++;
    in->cells[corridor[distance]] = 1;
}

/* Each size of fish waits at the other end of the corridor, so the shark goes to and fro. */
static void build_shuttle(void *input, sg_choices *choices, const int *with)
{
    int last_size = with[0];
    puzzle *in = input;
    int corridor[MAX_CELLS];
    in->side = MAX_SIDE;
    int ends[] = {1, wind(in, sg_random_int(choices, 0, 7), corridor) - 1};
    for (int size = last_size; size >= 1; size--)
        for (int count = 0; count <= size; count++)
            in->cells[corridor[size % 2 ? ends[1]-- : ends[0]++]] = (uint8_t)size;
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
    {"example-1", .text = "3\n1 3 1\n0 3 2\n0 9 0\n", .example = true},
    {"example-2", .text = "5\n0 1 4 0 2\n2 0 4 0 1\n0 9 2 0 0\n1 4 4 3 0\n0 0 1 0 6\n",
     .example = true},
    SG_LIMIT_CASE("empty-sea", SG_LEAST, SG_LEAST),
    {"one-fish", .text = "2\n0 9\n1 0\n"},
    {"only-equals", .text = "2\n2 2\n2 9\n"},
    {"walled-in", .text = "2\n9 3\n3 1\n"},
    {"through-an-equal", .text = "2\n9 2\n3 1\n"},
    {"back-over-the-start", .text = "3\n1 9 1\n6 6 6\n6 6 6\n"},
    {"search-order-misleads", .text = "5\n0 0 3 0 0\n0 0 9 0 1\n0 1 0 0 0\n0 0 0 0 0\n1 0 0 0 0\n"},
    {"leftmost-is-met-second", .text = "3\n0 0 2\n3 9 0\n1 0 1\n"},
    {"edges-do-not-join", .text = "4\n9 5 0 1\n5 5 0 0\n0 0 0 0\n1 0 0 0\n"},
    {"just-size-ten", build_stocked, {7, 1, 100}, .seed = 1},
    {"sparse", build_stocked, {20, 3, 6}, .seed = 2, .repeat = 2},
    {"half-full", build_stocked, {20, 6, 50}, .seed = 4, .repeat = 2},
    {"full", build_stocked, {20, 6, 100}, .seed = 6, .repeat = 2},
    {"all-ones", build_uniform, {1}},
    {"all-twos", build_uniform, {2}},
    {"largest-empty", build_uniform, {EMPTY}},
    {"fish-in-first-cell", build_far_corner, {0}},
    {"fish-in-last-cell", build_far_corner, {MAX_CELLS - 1}},
    {"wide-tie", build_wide_tie, {6}},
    {"widest-tie", build_wide_tie, {9}},
    {"distance-40", build_distance, {40}, .seed = 10},
    {"distance-41", build_distance, {41}, .seed = 11},
    {"distance-50", build_distance, {50}, .seed = 12},
    {"distance-63", build_distance, {63}, .seed = 13},
    {"distance-98", build_distance, {98}, .seed = 14},
    {"distance-99", build_distance, {99}, .seed = 15},
    {"distance-100", build_distance, {100}, .seed = 16},
    {"distance-101", build_distance, {101}, .seed = 17},
    {"distance-127", build_distance, {127}, .seed = 18},
    {"distance-128", build_distance, {128}, .seed = 19},
    {"distance-199", build_distance, {199}, .seed = 20},
    {"distance-200", build_distance, {200}, .seed = 21},
    {"distance-201", build_distance, {201}, .seed = 22},
    {"distance-209", build_distance, {209}, .seed = 23},
    {"longest-path", .text = longest_path},
    {"shuttle-1", build_shuttle, {4}, .seed = 24},
    {"shuttle-2", build_shuttle, {4}, .seed = 27},
    {"shuttle-until-walls-give", build_shuttle, {5}, .seed = 26},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 12},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 4},
    {"max", .size = SG_FULL, .seed = 500, .repeat = 3},
};
