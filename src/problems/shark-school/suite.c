#include "internal.h"

/* A case's parameter. */
#define CLASS(side, style) ((side) << 8 | (style))

static void build_class(void *input, sg_choices *choices, int kind)
{
    ((puzzle *)input)->side = kind >> 8;
    sg_shark_school_enrol(input, choices, (taste)(kind & 0xFF), true);
}

static void build_in_order(void *input, sg_choices *choices, int kind)
{
    ((puzzle *)input)->side = kind >> 8;
    sg_shark_school_enrol(input, choices, (taste)(kind & 0xFF), false);
}

/* The student with the highest number comes last, and is liked on every side. */
static void build_last_decides(void *input, sg_choices *choices, int side)
{
    puzzle *in = input;
    build_in_order(in, choices, CLASS(side, ANYONE));
    for (int i = 0; i + 1 < student_count(in); i++)
        if (!likes(&in->wishes[i], student_count(in)))
            in->wishes[i].liked[i % LIKES] = student_count(in);
}

static const sg_case suite[] = {
    {"example-1",
     "3\n5 1 2 3 4\n2 5 6 7 8\n9 1 3 4 6\n1 2 5 9 7\n7 5 9 3 4\n3 1 2 6 8\n8 2 7 4 6\n4 9 7 1 5\n"
     "6 5 8 3 2\n",
     .example = true},
    {"example-2",
     "3\n9 1 2 3 4\n8 9 1 2 3\n7 9 8 1 2\n6 9 8 7 1\n5 9 8 7 6\n4 9 8 7 6\n"
     "3 9 8 7 6\n2 9 8 7 6\n1 9 8 7 6\n",
     .example = true},
    {"smallest-strangers", .build = build_class, .parameter = CLASS(3, NOT_YET_SEATED), .seed = 1},
    {"smallest-friends", .build = build_class, .parameter = CLASS(3, FINAL_NEIGHBOURS), .seed = 2},
    {"smallest", .build = build_class, .parameter = CLASS(3, ANYONE), .seed = 3, .repeat = 6},
    {"four", .build = build_class, .parameter = CLASS(4, ANYONE), .seed = 10, .repeat = 4},
    {"in-order", .build = build_in_order, .parameter = CLASS(4, JUST_BEFORE), .seed = 14},
    {"popular-five", .build = build_class, .parameter = CLASS(5, POPULAR), .seed = 15},
    {"friends-six", .build = build_class, .parameter = CLASS(6, FINAL_NEIGHBOURS), .seed = 16},
    {"last-decides-small", .build = build_last_decides, .parameter = 4, .seed = 17},
    {"over-127-students", .build = build_class, .parameter = CLASS(12, JUST_BEFORE), .seed = 18},
    {"256-students", .build = build_class, .parameter = CLASS(16, FINAL_NEIGHBOURS), .seed = 19},
    {"nineteen", .build = build_class, .parameter = CLASS(19, ANYONE), .seed = 20},
    {"largest-strangers", .build = build_class, .parameter = CLASS(20, NOT_YET_SEATED), .seed = 21},
    {"largest-popular", .build = build_class, .parameter = CLASS(20, POPULAR), .seed = 22},
    {"largest-chain", .build = build_class, .parameter = CLASS(20, JUST_BEFORE), .seed = 23},
    {"largest-friends", .build = build_class, .parameter = CLASS(20, FINAL_NEIGHBOURS), .seed = 24},
    {"largest-in-order", .build = build_in_order, .parameter = CLASS(20, FINAL_NEIGHBOURS),
     .seed = 25},
    {"largest", .build = build_class, .parameter = CLASS(20, ANYONE), .seed = 26, .repeat = 2},
    {"last-decides-largest", .build = build_last_decides, .parameter = MAX_SIDE, .seed = 28},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 8},
    {"large", .size = SG_LARGE, .seed = 400, .repeat = 2},
};

const sg_cases sg_shark_school_cases = {sg_shark_school_generate, suite, SG_COUNT(suite)};
