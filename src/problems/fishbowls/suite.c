#include "model.h"

static int tidyings_by(const puzzle *in, const rulebook *rules)
{
    sg_run run = {.step_budget = STEP_BUDGET};
    play(in, rules, &run);
    return (int)run.step;
}

/* A wrong program is often right by luck. So of a few draws this keeps the one whose answer the
 * most mistakes change, which is likely to be as sensitive to others. */
static void build_sensitive(void *input, sg_choices *choices, const int *with)
{
    enum { DRAWS = 8 };
    static const rulebook slips[] = {
        {.folds = 2, .spare_floor = 1},        {.folds = 2, .rolls_backwards = true},
        {.folds = 2, .shares_in_place = true}, {.folds = 2, .tail_is_left_out = true},
        {.folds = 2, .order = TOP_DOWN},       {.folds = 2, .fold_keeps_rows = true}};
    puzzle drawn = {.bowls = with[0]};
    for (int draw = 0, most = -1; draw < DRAWS; draw++) {
        drawn.allowed_gap = sg_random_int(choices, 0, 4);
        fill_bowls(&drawn, choices, 1, draw % 2 ? 99 : MAX_FISH - 1);
        int right = tidyings_by(&drawn, &right_rules), changed = 0;
        for (size_t i = 0; i < SG_COUNT(slips); i++)
            changed += tidyings_by(&drawn, &slips[i]) != right;
        if (changed > most) {
            most = changed;
            *(puzzle *)input = drawn;
        }
    }
}

/* The most bowls, all at one limit but for the last few at the other. */
static void build_extremes(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int usual = with[0], others = with[1];
    *in = (puzzle){MAX_BOWLS, 0};
    for (int i = 0; i < MAX_BOWLS; i++)
        in->fish[i] = i < MAX_BOWLS - others ? usual : MAX_FISH + 1 - usual;
}

/* clang-format off */
#define BOWLS(count, times) {"bowls-" #count, build_sensitive, {count}, .seed = 10 * (uint64_t)(count), .repeat = (times)}
/* clang-format on */

static const sg_case suite[] = {
    {"example-1", .text = "8 10\n4 20 4 9 15 6 30 12\n", .example = true},
    {"example-2", .text = "12 1\n40 7 19 88 3 52 3 61 25 14 70 33\n", .example = true},
    SG_LIMIT_CASE("all-least", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("all-most", SG_MOST, SG_MOST),
    {"gap-is-k-at-start", .text = "4 10\n1 11 5 7\n"},
    {"gap-is-one-more", .text = "4 10\n1 12 5 7\n"},
    {"only-adding", .text = "8 0\n5 5 1 5 3 5 1 4\n"},
    {"last-is-emptiest", .text = "8 1\n9 9 9 9 9 9 9 6\n"},
    {"first-is-fullest", .text = "4 2\n10000 9996 9996 9996\n"},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 3},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 6},
    BOWLS(4, 3),
    BOWLS(8, 4),
    BOWLS(12, 3),
    BOWLS(16, 2),
    BOWLS(20, 2),
    BOWLS(24, 2),
    BOWLS(28, 1),
    BOWLS(32, 1),
    BOWLS(36, 2),
    BOWLS(40, 1),
    BOWLS(48, 1),
    BOWLS(56, 1),
    BOWLS(64, 1),
    BOWLS(72, 1),
    BOWLS(80, 1),
    BOWLS(88, 1),
    BOWLS(96, 2),
    BOWLS(100, 3),
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 3},
    {"one-full-bowl", build_extremes, {1, 1}},
    {"one-empty-bowl", build_extremes, {MAX_FISH, 1}},
    {"half-full", build_extremes, {1, MAX_BOWLS / 2}},
};
