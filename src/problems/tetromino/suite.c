#include "model.h"

enum { TOP_LEFT = 0, AT_RIGHT = 1, AT_BOTTOM = 2, BOTTOM_RIGHT = AT_RIGHT | AT_BOTTOM };

/* One form in one corner is the only best. */
static void build_corner(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    outline shape = outline_of(with[0]);
    int corner = with[1];
    in->rows = with[2];
    in->columns = with[3];
    fill_sheet(in, choices, MAX_NUMBER / 4);
    sg_cell at = {corner & AT_BOTTOM ? in->rows - shape.size.rows : 0,
                  corner & AT_RIGHT ? in->columns - shape.size.columns : 0};
    plant(in, choices, &shape, at, MAX_NUMBER);
}

/* One large number in the last cell, so that pruning by the largest number saves nothing. */
static void build_lone_peak(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->rows = in->columns = with[0];
    fill_sheet(in, choices, 1);
    in->numbers[in->rows * in->columns - 1] = MAX_NUMBER;
}

/* Large numbers in the four corners, which only a piece that reaches over an edge could join. */
static void build_corners(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    in->rows = with[0];
    in->columns = with[1];
    fill_sheet(in, choices, 9);
    for (int corner = TOP_LEFT; corner <= BOTTOM_RIGHT; corner++)
        in->numbers[cell_under(in, (sg_cell){-1, -1}, sg_cell_at(sg_square(2), corner))] =
            MAX_NUMBER - corner;
}

/* Between them, the two cases put a form against all four edges. */
/* clang-format off */
#define CORNER_CASES(name, index)                                                                  \
    {name "-first", build_corner, {index, TOP_LEFT, 6 - (index) % 2, 5 + (index) % 2}, .seed = (index)}, \
    {name "-last", build_corner, {index, BOTTOM_RIGHT, 5 + (index) % 2, 6 - (index) % 2}, .seed = 20 + (index)}
/* clang-format on */

static const sg_case suite[] = {
    {"example-1", .text = "4 5\n3 1 2 1 9\n1 2 6 1 1\n2 7 8 5 2\n4 1 3 2 1\n", .example = true},
    {"example-2", .text = "5 4\n12 3 5 2\n4 1 2 20\n7 6 3 18\n2 9 1 25\n8 2 4 11\n",
     .example = true},
    SG_LIMIT_CASE("least", SG_LEAST, SG_LEAST),
    SG_LIMIT_CASE("all-largest", SG_LEAST, SG_MOST),
    CORNER_CASES("flat-i", 0),
    CORNER_CASES("upright-i", 1),
    CORNER_CASES("square", 2),
    CORNER_CASES("l", 3),
    CORNER_CASES("l-90", 4),
    CORNER_CASES("l-180", 5),
    CORNER_CASES("l-270", 6),
    CORNER_CASES("mirrored-l", 7),
    CORNER_CASES("mirrored-l-90", 8),
    CORNER_CASES("mirrored-l-180", 9),
    CORNER_CASES("mirrored-l-270", 10),
    CORNER_CASES("s", 11),
    CORNER_CASES("s-90", 12),
    CORNER_CASES("mirrored-s", 13),
    CORNER_CASES("mirrored-s-90", 14),
    CORNER_CASES("t", 15),
    CORNER_CASES("t-90", 16),
    CORNER_CASES("t-180", 17),
    CORNER_CASES("t-270", 18),
    {"four-corners", build_corners, {6, 7}},
    {"four-corners-least", build_corners, {MIN_SIDE, MIN_SIDE}},
    {"small", .size = SG_SMALL, .seed = 200, .repeat = 8},
    {"wide", build_corner, {16, AT_RIGHT, MIN_SIDE, MAX_SIDE}},
    {"tall", build_corner, {17, AT_BOTTOM, MAX_SIDE, MIN_SIDE}},
    {"large", .size = SG_LARGE, .seed = 300, .heavy = true},
    {"max-last-corner", build_corner, {14, BOTTOM_RIGHT, MAX_SIDE, MAX_SIDE}, .heavy = true},
    {"max-lone-peak", build_lone_peak, {MAX_SIDE}, .heavy = true},
    {"max", .size = SG_FULL, .seed = 400, .heavy = true},
};
