/* The generator. Cameras that watch few sides leave real choices, so they come up most. */
#include "model.h"

/* `kinds` are the types to draw from, as digits. */
static void fill_office(puzzle *in, sg_choices *choices, int wall_percent, int cameras,
                        const char *kinds)
{
    int count = in->rows * in->columns, places[MAX_CELLS];
    for (int cell = 0; cell < count; cell++) {
        in->cells[cell] = sg_random_chance(choices, wall_percent) ? WALL : EMPTY;
        places[cell] = cell;
    }
    sg_shuffle(choices, places, count);
    for (int i = 0; i < SG_MIN(cameras, count); i++)
        in->cells[places[i]] = kinds[sg_random_int(choices, 0, (int)strlen(kinds) - 1)] - '0';
}

/* The longer of two draws, since a single row or column has few different answers. */
static int random_side(sg_choices *choices, sg_size size)
{
    int first = sg_random_count(choices, size, 1, MAX_SIDE);
    int second = sg_random_count(choices, size, 1, MAX_SIDE);
    return SG_MAX(first, second);
}

static void generate(void *input, sg_choices *choices, sg_size size)
{
    puzzle *in = input;
    in->rows = random_side(choices, size);
    in->columns = random_side(choices, size);
    int most = SG_MIN(size == SG_SMALL ? 6 : MAX_CAMERAS, 1 + in->rows * in->columns / 4);
    int cameras = sg_random_chance(choices, 97) ? sg_random_int(choices, 1, most) : 0;
    int wall_percent = sg_random_int(choices, 0, 25);
    fill_office(in, choices, wall_percent, cameras,
                sg_random_chance(choices, 50) ? "12345" : "11332");
}
