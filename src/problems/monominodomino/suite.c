#include "model.h"

static void build_aimed(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int tries = with[1];
    in->block_count = with[0];
    fill_blocks(in, choices, "123", tries, 0);
}

/* Long blocks side by side clear as many lines as can be, and the last one scores. */
static void build_perfect(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->block_count = MAX_BLOCKS;
    for (int i = 0; i < MAX_BLOCKS; i++)
        in->blocks[i] = (block){UPRIGHT, i % 2 * 2, i % WIDTH};
}

static const sg_case suite[] = {
    {"example-1", .text = "5\n2 0 0\n3 1 2\n1 3 3\n3 0 2\n3 2 2\n", .example = true},
    {"example-2", .text = "8\n3 0 0\n3 2 1\n2 1 1\n1 3 3\n3 1 2\n2 0 2\n3 2 3\n1 0 0\n",
     .example = true},
    SG_LIMIT_CASE("one-tile", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("one-long-block", SG_LEAST, SG_MOST),
    {"one-line-each", .text = "4\n1 0 0\n1 1 1\n1 2 2\n1 3 3\n"},
    {"two-green-lines", .text = "4\n3 0 0\n3 0 1\n3 0 2\n3 0 3\n"},
    {"two-blue-lines", .text = "4\n2 0 0\n2 1 0\n2 2 0\n2 3 0\n"},
    {"overhang", .text = "4\n1 0 0\n2 0 0\n2 0 2\n1 0 1\n"},
    {"two-pale-lines", .text = "3\n3 0 3\n3 2 3\n3 1 3\n"},
    {"wide-block-in-pale", .text = "4\n3 0 0\n3 2 0\n2 3 0\n2 1 1\n"},
    {"green-clear-with-pale",
     .text = "9\n3 0 1\n1 2 1\n3 0 3\n1 3 3\n2 1 0\n1 2 3\n3 2 2\n1 0 2\n3 1 2\n"},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 3},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 10},
    {"thirty", build_aimed, {30, 1}, .seed = 10, .repeat = 6},
    {"hundred", build_aimed, {100, 0}, .seed = 20, .repeat = 4},
    {"thousand", build_aimed, {1000, 1}, .seed = 30, .repeat = 3},
    {"large", .size = SG_LARGE, .seed = 300},
    {"max-careless", build_aimed, {MAX_BLOCKS, 0}},
    {"max-aimed", build_aimed, {MAX_BLOCKS, 3}},
    {"max-score", build_perfect},
    SG_LIMIT_CASE("max-one-pile", SG_MOST, SG_MOST),
};
