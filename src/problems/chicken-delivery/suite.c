#include "model.h"

/* One house and one shop, on these cells of the largest city. */
static void build_pair(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    *in = (puzzle){MAX_SIDE, 1};
    in->cells[with[0]] = HOUSE;
    in->cells[with[1]] = SHOP;
}

/* Thirteen shops on a diagonal, of which only the last M have a house beside them. */
static void build_last_shops(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    *in = (puzzle){2 * MAX_SHOPS, with[0]};
    for (int shop = 0; shop < MAX_SHOPS; shop++) {
        int cell = 2 * shop * (in->side + 1);
        in->cells[cell] = SHOP;
        in->cells[cell + 1] = shop >= MAX_SHOPS - in->kept ? HOUSE : EMPTY;
    }
}

/* The largest answer: the houses fill the cells farthest from one shop in the corner. */
static void build_farthest(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    *in = (puzzle){MAX_SIDE, 1};
    in->cells[MAX_SIDE * MAX_SIDE - 1] = SHOP;
    for (int diagonal = 0, houses = 0; houses < MAX_HOUSES; diagonal++)
        for (int row = 0; row <= diagonal && houses < MAX_HOUSES; row++, houses++)
            in->cells[row * MAX_SIDE + diagonal - row] = HOUSE;
}

static const sg_case suite[] = {
    {"example-1", .text = "5 2\n1 0 0 0 2\n2 0 0 0 0\n0 1 2 0 0\n0 0 0 0 1\n0 0 1 2 0\n",
     .example = true},
    {"example-2", .text = "4 1\n0 0 1 1\n0 0 0 1\n2 0 0 0\n0 2 0 0\n", .example = true},
    SG_LIMIT_CASE("least", SG_LEAST, SG_LEAST),
    {"three-shops-one-house", .text = "2 3\n2 2\n2 1\n"},
    {"three-houses-one-shop", .text = "2 1\n1 1\n1 2\n"},
    {"thirteen-shops-fill-the-city", build_city, {4, 13, 3, 13, SPREAD}},
    {"middle-shop-is-a-poor-start",
     .text = "5 2\n1 2 0 0 0\n1 0 0 0 0\n0 0 2 1 0\n0 0 0 0 1\n0 0 0 2 1\n"},
    {"two-towns", build_city, {9, 2, 11, 9, TWO_TOWNS}, .seed = 10, .repeat = 4},
    {"few-of-thirteen", build_city, {12, 4, 24, 13, SPREAD}, .seed = 20, .repeat = 4},
    {"most-of-thirteen", build_city, {15, 10, 30, 13, SPREAD}, .seed = 30, .repeat = 2},
    {"last-shop", build_last_shops, {1}},
    {"last-seven-shops", build_last_shops, {7}},
    {"last-twelve-shops", build_last_shops, {12}},
    {"every-shop-needed", build_last_shops, {13}},
    {"opposite-corners", build_pair, {MAX_SIDE * MAX_SIDE - 1, 0}},
    {"other-corners", build_pair, {MAX_SIDE - 1, MAX_SIDE *(MAX_SIDE - 1)}},
    {"largest-answer", build_farthest},
    {"far-apart", build_city, {MAX_SIDE, 3, MAX_HOUSES, 13, APART}},
    {"far-apart-mirrored", build_city, {MAX_SIDE, 5, MAX_HOUSES, 13, MIRRORED}},
    {"six-of-thirteen", build_city, {MAX_SIDE, 6, MAX_HOUSES, 13, SPREAD}, .seed = 6},
    {"seven-of-thirteen", build_city, {MAX_SIDE, 7, MAX_HOUSES, 13, SPREAD}, .seed = 7},
    {"all-thirteen", build_city, {MAX_SIDE, 13, MAX_HOUSES, 13, SPREAD}, .seed = 13},
    {"tiny", .size = SG_TINY, .seed = 100, .repeat = 8},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 10},
    {"large", .size = SG_LARGE, .seed = 300, .repeat = 4},
    {"max", .size = SG_FULL, .seed = 400, .repeat = 3},
};
