#include "model.h"

enum { NOBODY = -1 };

static void build_table(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int spread = with[1], odd_person = with[2];
    bool inverted = with[3];
    in->people = with[0];
    fill_table(in, choices, spread, odd_person, MAX_BONUS);
    if (inverted)
        invert_table(in);
}

static const sg_case suite[] = {
    {"example-1", .text = "4\n0 3 8 2\n5 0 1 6\n4 9 0 7\n1 2 8 0\n", .example = true},
    {"example-2",
     .text =
         "6\n0 12 40 7 3 25\n9 0 18 33 6 2\n51 4 0 10 27 8\n14 30 5 0 21 16\n2 11 38 9 0 45\n20 7 13 6 29 0\n",
     .example = true},
    SG_LIMIT_CASE("all-ones", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("all-hundreds", SG_LEAST, SG_MOST),
    {"first-with-second", .text = "4\n0 5 90 1\n6 0 70 2\n80 60 0 7\n3 9 5 0\n"},
    {"first-with-third", .text = "4\n0 90 5 1\n80 0 70 7\n6 60 0 2\n3 6 9 0\n"},
    {"first-with-last", .text = "4\n0 90 1 9\n80 0 7 70\n3 5 0 2\n6 60 9 0\n"},
    {"four", build_table, {4, MAX_BONUS - 1, NOBODY}, .seed = 10, .repeat = 3},
    {"six", build_table, {6, MAX_BONUS - 1, NOBODY}, .seed = 20, .repeat = 5},
    {"eight", build_table, {8, MAX_BONUS - 1, NOBODY}, .seed = 30, .repeat = 4},
    {"ten", build_table, {10, MAX_BONUS - 1, NOBODY}, .seed = 40, .repeat = 2},
    {"strong-first", build_table, {8, 10, 0}, .seed = 50},
    {"strong-last", build_table, {10, 10, 9}, .seed = 51},
    {"weak-first", build_table, {12, 10, 0, true}, .seed = 52},
    {"weak-last", build_table, {14, 5, 13, true}, .seed = 53},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 8},
    {"sixteen", build_table, {16, 8, 7}, .seed = 54},
    {"eighteen", build_table, {18, 8, 16, true}, .seed = 55},
    {"max-even-chances", build_table, {MAX_PEOPLE, MAX_BONUS - 1, NOBODY}, .seed = 56},
    {"max-weak-one", build_table, {MAX_PEOPLE, 9, 10, true}, .seed = 57},
    {"max-difference", build_table, {MAX_PEOPLE, 0, MAX_PEOPLE - 1}},
};
