#include "model.h"

/* A test for each move, which is made so many times. */
static void build_repeats(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->test_count = 2 * FACES;
    for (int move = 0; move < in->test_count; move++) {
        in->tests[move].move_count = with[0];
        memset(in->tests[move].moves, move, (size_t)with[0]);
    }
}

/* One face turns either way on a mixed cube. The moves after it bring each face's stickers up. */
static void build_one_face(void *input, sg_choices *choices, const int *with)
{
    enum { MIXING = 5, BRINGING = 4 };
    puzzle *in = input;
    in->test_count = 30;
    for (int i = 0; i < in->test_count; i++) {
        scramble(&in->tests[i], choices, MIXING + 1 + i / 2 % (BRINGING + 1));
        in->tests[i].moves[MIXING] = (uint8_t)(2 * with[0] + i % 2);
    }
}

/* `with` has the numbers of tests and of moves. */
static void build_scrambles(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->test_count = with[0];
    for (int i = 0; i < in->test_count; i++)
        scramble(&in->tests[i], choices, with[1]);
}

static const sg_case suite[] = {
    {"example-1", .text = "1\n3\nR+ F- U+\n", .example = true},
    {"example-2", .text = "2\n2\nB- L+\n6\nF+ D+ L- B+ D- R-\n", .example = true},
    SG_LIMIT_CASE("least", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("last-move-alone", SG_LEAST, SG_MOST),
    {"each-move-once", build_repeats, {1}},
    {"each-move-twice", build_repeats, {2}},
    {"each-move-three-times", build_repeats, {3}},
    {"each-move-four-times", build_repeats, {4}},
    {"each-move-999-times", build_repeats, {MAX_MOVES - 1}},
    {"moves-undone", .text = "1\n12\nU+ D+ F+ B+ L+ R+ R- L- B- F- D- U-\n"},
    {"up-on-a-mixed-cube", build_one_face, {UP}, .seed = 1},
    {"down-on-a-mixed-cube", build_one_face, {DOWN}, .seed = 2},
    {"front-on-a-mixed-cube", build_one_face, {FRONT}, .seed = 3},
    {"back-on-a-mixed-cube", build_one_face, {BACK}, .seed = 4},
    {"left-on-a-mixed-cube", build_one_face, {LEFT}, .seed = 5},
    {"right-on-a-mixed-cube", build_one_face, {RIGHT}, .seed = 6},
    {"two-moves", build_scrambles, {MAX_TESTS, 2}, .seed = 7},
    {"three-moves", build_scrambles, {MAX_TESTS, 3}, .seed = 8},
    {"four-moves", build_scrambles, {MAX_TESTS, 4}, .seed = 9},
    {"one-longest-test", build_scrambles, {1, MAX_MOVES}, .seed = 10},
    {"tiny", .size = SG_TINY, .seed = 110, .repeat = 7},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 6},
    {"large", .size = SG_LARGE, .seed = 300, .heavy = true},
    {"max", .size = SG_FULL, .seed = 400, .heavy = true},
};
