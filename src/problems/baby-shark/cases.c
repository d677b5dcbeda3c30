/* The generator. Among fish of all six sizes the shark is soon stuck, and on an open sea no path is
 * long. So the styles favour small fish, add walls of the largest, or wind a corridor. */
#include "internal.h"

typedef enum { SMALL_FISH, WALLED, ANY_FISH, CORRIDOR } sea_style;

void sg_baby_shark_stock(puzzle *in, sg_choices *choices, int largest, int percent)
{
    for (int cell = 0; cell < in->side * in->side; cell++) {
        bool has_fish = sg_random_chance(choices, percent);
        /* The smaller of two, so that there is enough to grow on. */
        int one = sg_random_int(choices, 1, largest);
        int other = sg_random_int(choices, 1, largest);
        in->fish[cell] = (uint8_t)(has_fish ? SG_MIN(one, other) : EMPTY);
    }
    in->shark = sg_random_int(choices, 0, in->side * in->side - 1);
    in->fish[in->shark] = EMPTY;
}

/* The bits of `symmetry` flip the rows, flip the columns, and exchange the two. */
static int place(int side, int symmetry, int row, int column)
{
    row = symmetry & 1 ? side - 1 - row : row;
    column = symmetry & 2 ? side - 1 - column : column;
    return symmetry & 4 ? column * side + row : row * side + column;
}

int sg_baby_shark_wind(puzzle *in, int symmetry, int corridor[MAX_CELLS])
{
    int side = in->side;
    int length = 0;
    memset(in->fish, LARGEST_FISH, sizeof in->fish);
    for (int row = 0; row < side; row++) {
        for (int i = row % 2 ? side - 1 : 0; i < side; i++) {
            corridor[length] = place(side, symmetry, row, row / 2 % 2 ? side - 1 - i : i);
            in->fish[corridor[length++]] = EMPTY;
        }
    }
    in->shark = place(side, symmetry, 0, 0);
    return length;
}

static void draw_corridor(puzzle *in, sg_choices *choices)
{
    int corridor[MAX_CELLS];
    int length = sg_baby_shark_wind(in, sg_random_int(choices, 0, 7), corridor);
    for (int count = sg_random_int(choices, 1, 6); count > 0; count--) {
        int cell = corridor[sg_random_int(choices, 1, length - 1)];
        in->fish[cell] = (uint8_t)(sg_random_chance(choices, 25) ? 2 : 1);
    }
    if (sg_random_chance(choices, 50))
        in->shark = corridor[sg_random_int(choices, 0, length - 1)];
    in->fish[in->shark] = EMPTY;
}

static void add_walls(puzzle *in, sg_choices *choices)
{
    for (int cell = 0; cell < in->side * in->side; cell++)
        if (sg_random_chance(choices, 25) && cell != in->shark)
            in->fish[cell] = LARGEST_FISH;
}

void sg_baby_shark_generate(void *input, sg_choices *choices, sg_size size)
{
    static const sea_style styles[] = {SMALL_FISH, SMALL_FISH, SMALL_FISH, WALLED,
                                       WALLED,     ANY_FISH,   ANY_FISH,   CORRIDOR};
    static const int percents[] = {50, 30, 70, 95, 12};
    puzzle *in = input;
    in->side = sg_random_count(choices, size, MIN_SIDE, MAX_SIDE);
    sea_style style = styles[sg_random_int(choices, 0, SG_COUNT(styles) - 1)];
    if (style == CORRIDOR) {
        draw_corridor(in, choices);
        return;
    }
    int largest = style == ANY_FISH ? LARGEST_FISH : sg_random_int(choices, 1, 4);
    sg_baby_shark_stock(in, choices, largest,
                        percents[sg_random_int(choices, 0, SG_COUNT(percents) - 1)]);
    if (style == WALLED)
        add_walls(in, choices);
}
