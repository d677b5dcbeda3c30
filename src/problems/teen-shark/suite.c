#include "internal.h"

/* Every fish has one heading, and the numbers run in reading order. */
static void build_school(void *input, sg_choices *choices, int heading)
{
    (void)choices;
    puzzle *in = input;
    for (int cell = 0; cell < CELLS; cell++) {
        in->numbers[cell] = heading % 2 ? cell + 1 : FISH - cell;
        in->headings[cell] = heading;
    }
}

static const sg_case suite[] = {
    {"example-1", "3 6 8 1 4 2 16 4\n7 8 15 5 2 4 14 5\n1 4 10 2 13 7 9 4\n5 8 11 8 12 7 6 4\n",
     .example = true},
    {"example-2", "7 6 8 6 16 5 14 8\n9 2 3 8 1 1 12 8\n13 5 4 6 10 7 5 5\n11 4 6 2 2 2 15 5\n",
     .example = true},
    {"all-up", .build = build_school, .parameter = 1},
    {"all-up-left", .build = build_school, .parameter = 2},
    {"all-left", .build = build_school, .parameter = 3},
    {"all-down-left", .build = build_school, .parameter = 4},
    {"all-down", .build = build_school, .parameter = 5},
    {"all-down-right", .build = build_school, .parameter = 6},
    {"all-right", .build = build_school, .parameter = 7},
    {"all-up-right", .build = build_school, .parameter = 8},
    {"inward", .build = sg_teen_shark_build_rich, .parameter = 0, .seed = 10, .repeat = 8},
    {"long-hunt", .build = sg_teen_shark_build_rich, .parameter = 30, .seed = 30, .repeat = 12},
    {"longer-hunt", .build = sg_teen_shark_build_rich, .parameter = 300, .seed = 50, .repeat = 8},
    {"all-eaten-1", .build = sg_teen_shark_build_feast, .parameter = 0},
    {"all-eaten-2", .build = sg_teen_shark_build_feast, .parameter = 1},
    {"all-eaten-3", .build = sg_teen_shark_build_feast, .parameter = 2},
    {"all-eaten-4", .build = sg_teen_shark_build_feast, .parameter = 3},
    {"all-eaten-5", .build = sg_teen_shark_build_feast, .parameter = 4},
    {"all-eaten-6", .build = sg_teen_shark_build_feast, .parameter = 5},
    {"all-eaten-7", .build = sg_teen_shark_build_feast, .parameter = 6},
    {"all-eaten-8", .build = sg_teen_shark_build_feast, .parameter = 7},
    {"any", .size = SG_SMALL, .seed = 200, .repeat = 10},
};

const sg_cases sg_teen_shark_cases = {sg_teen_shark_generate, suite, SG_COUNT(suite)};
