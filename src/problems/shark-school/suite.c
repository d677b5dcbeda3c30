#include "model.h"

static void build_class(void *input, sg_choices *choices, const int *with)
{
    ((puzzle *)input)->side = with[0];
    enrol(input, choices, (taste)with[1], true);
}

static void build_in_order(void *input, sg_choices *choices, const int *with)
{
    ((puzzle *)input)->side = with[0];
    enrol(input, choices, (taste)with[1], false);
}

/* The student with the highest number comes last, and is liked on every side. */
static void build_last_decides(void *input, sg_choices *choices, const int *with)
{
    int side = with[0];
    puzzle *in = input;
    build_in_order(in, choices, (const int[]){side, ANYONE});
    for (int i = 0; i + 1 < student_count(in); i++)
        if (!likes(&in->wishes[i], student_count(in)))
            in->wishes[i].liked[i % LIKES] = student_count(in);
}

static const sg_case suite[] = {
    {"example-1",
     .text =
         "3\n5 1 2 3 4\n2 5 6 7 8\n9 1 3 4 6\n1 2 5 9 7\n7 5 9 3 4\n3 1 2 6 8\n8 2 7 4 6\n4 9 7 1 5\n"
         "6 5 8 3 2\n",
     .example = true},
    {"example-2",
     .text = "3\n9 1 2 3 4\n8 9 1 2 3\n7 9 8 1 2\n6 9 8 7 1\n5 9 8 7 6\n4 9 8 7 6\n"
             "3 9 8 7 6\n2 9 8 7 6\n1 9 8 7 6\n",
     .example = true},
    {"smallest-strangers", build_class, {3, NOT_YET_SEATED}, .seed = 1},
    {"smallest-friends", build_class, {3, FINAL_NEIGHBOURS}, .seed = 2},
    {"smallest", build_class, {3, ANYONE}, .seed = 3, .repeat = 6},
    {"four", build_class, {4, ANYONE}, .seed = 10, .repeat = 4},
    {"in-order", build_in_order, {4, JUST_BEFORE}, .seed = 14},
    {"popular-five", build_class, {5, POPULAR}, .seed = 15},
    {"friends-six", build_class, {6, FINAL_NEIGHBOURS}, .seed = 16},
    {"last-decides-small", build_last_decides, {4}, .seed = 17},
    {"over-127-students", build_class, {12, JUST_BEFORE}, .seed = 18},
    {"256-students", build_class, {16, FINAL_NEIGHBOURS}, .seed = 19},
    {"nineteen", build_class, {19, ANYONE}, .seed = 20},
    {"largest-strangers", build_class, {20, NOT_YET_SEATED}, .seed = 21},
    {"largest-popular", build_class, {20, POPULAR}, .seed = 22},
    {"largest-chain", build_class, {20, JUST_BEFORE}, .seed = 23},
    {"largest-friends", build_class, {20, FINAL_NEIGHBOURS}, .seed = 24},
    {"largest-in-order", build_in_order, {20, FINAL_NEIGHBOURS}, .seed = 25},
    {"largest", build_class, {20, ANYONE}, .seed = 26, .repeat = 2},
    {"last-decides-largest", build_last_decides, {MAX_SIDE}, .seed = 28},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 8},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 2},
};
