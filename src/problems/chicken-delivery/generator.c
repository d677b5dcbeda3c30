/* The generator. Each layout makes something likely that an even spread seldom gives. */
#include "model.h"

typedef enum {
    SPREAD,
    APART,    /* houses near the top left, and shops near the bottom right */
    MIRRORED, /* houses near the bottom left, and shops near the top right */
    TWO_TOWNS /* houses at both ends of a diagonal: the best single shop is then a poor start */
} layout;

static int random_cell(sg_choices *choices, int side, layout style, int kind, int index)
{
    bool anywhere = style == SPREAD || (style == TWO_TOWNS && kind == SHOP);
    int reach = anywhere ? side - 1 : side / 4;
    int row = sg_random_int(choices, 0, reach);
    int column = sg_random_int(choices, 0, reach);
    bool far = !anywhere && (style == TWO_TOWNS ? index % 2 : kind == SHOP);
    if (far != (style == MIRRORED))
        row = side - 1 - row;
    return row * side + (far ? side - 1 - column : column);
}

/* `with` has N, M, the numbers of houses and of shops, and the layout. */
static void build_city(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int side = in->side = with[0];
    in->kept = with[1];
    memset(in->cells, EMPTY, (size_t)side * (size_t)side);
    for (int i = 0; i < with[2] + with[3]; i++) {
        int kind = i < with[2] ? HOUSE : SHOP;
        sg_add_site(in->cells, side * side, kind,
                    random_cell(choices, side, (layout)with[4], kind, i));
    }
}

static void generate(void *input, sg_choices *choices, sg_size size)
{
    int side = sg_random_count(choices, size, MIN_SIDE, MAX_SIDE);
    int houses =
        sg_random_int(choices, size == SG_FULL ? 2 * side : 1, SG_MIN(2 * side, side * side - 2));
    int most_shops = SG_MIN(size == SG_TINY    ? 5
                            : size == SG_SMALL ? 8
                                               : MAX_SHOPS,
                            side * side - houses);
    int shops = sg_random_int(choices, size == SG_FULL ? most_shops : 1, most_shops);
    /* With few shops open, the choice matters most. */
    int most_kept = sg_random_chance(choices, 25) ? shops : (shops + 1) / 2;
    int kept = sg_random_int(choices, 1, most_kept);
    int style = sg_random_int(choices, -2, TWO_TOWNS);
    build_city(input, choices, (int[]){side, kept, houses, shops, SG_MAX(style, SPREAD)});
}
