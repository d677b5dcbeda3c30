#include "model.h"

/* Every fish has one heading, and the numbers run in reading order. */
static void build_school(void *input, sg_choices *choices, const int *with)
{
    int heading = with[0];
    puzzle *in = input;
    for (int cell = 0; cell < CELLS; cell++) {
        in->numbers[cell] = heading % 2 ? cell + 1 : FISH - cell;
        in->headings[cell] = heading;
    }
}

static void build_feast(void *input, sg_choices *choices, const int *with)
{
    int index = with[0];
    *(puzzle *)input = feasts[index];
}

/* A random sea after so many random changes, each undone if it lowered the answer. */
static void build_rich(void *input, sg_choices *choices, const int *with)
{
    int attempts = with[0];
    random_inward_sea(input, choices, HEADINGS);
    climb(input, choices, attempts);
}

static const sg_case suite[] = {
    {"example-1",
     .text = "3 6 8 1 4 2 16 4\n7 8 15 5 2 4 14 5\n1 4 10 2 13 7 9 4\n5 8 11 8 12 7 6 4\n",
     .example = true},
    {"example-2",
     .text = "7 6 8 6 16 5 14 8\n9 2 3 8 1 1 12 8\n13 5 4 6 10 7 5 5\n11 4 6 2 2 2 15 5\n",
     .example = true},
    {"all-up", build_school, {1}},
    {"all-up-left", build_school, {2}},
    {"all-left", build_school, {3}},
    {"all-down-left", build_school, {4}},
    {"all-down", build_school, {5}},
    {"all-down-right", build_school, {6}},
    {"all-right", build_school, {7}},
    {"all-up-right", build_school, {8}},
    {"inward", build_rich, {0}, .seed = 10, .repeat = 8},
    {"long-hunt", build_rich, {30}, .seed = 30, .repeat = 12},
    {"longer-hunt", build_rich, {300}, .seed = 50, .repeat = 8},
    {"all-eaten-1", build_feast, {0}},
    {"all-eaten-2", build_feast, {1}},
    {"all-eaten-3", build_feast, {2}},
    {"all-eaten-4", build_feast, {3}},
    {"all-eaten-5", build_feast, {4}},
    {"all-eaten-6", build_feast, {5}},
    {"all-eaten-7", build_feast, {6}},
    {"all-eaten-8", build_feast, {7}},
    {"any", .size = SG_SMALL, .seed = 200, .repeat = 10},
};
