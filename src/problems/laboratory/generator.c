/* The generator. Scattered viruses leave few safe cells, so they often keep to one part. */
#include "model.h"

static void fill_laboratory(puzzle *in, sg_choices *choices, int wall_percent, int viruses)
{
    for (int cell = 0; cell < in->rows * in->columns; cell++)
        in->cells[cell] = sg_random_chance(choices, wall_percent) ? WALL : EMPTY;
    int height = sg_random_int(choices, 2, in->rows);
    int width = sg_random_int(choices, 2, in->columns);
    int top = sg_random_int(choices, 0, in->rows - height);
    int left = sg_random_int(choices, 0, in->columns - width);
    int places[MAX_CELLS];
    for (int i = 0; i < height * width; i++)
        places[i] = (top + i / width) * in->columns + left + i % width;
    sg_shuffle(choices, places, height * width);
    for (int i = 0; i < SG_MIN(viruses, height * width); i++)
        in->cells[places[i]] = VIRUS;
    repair(in);
}

static void generate(void *input, sg_choices *choices, sg_size size)
{
    puzzle *in = input;
    in->rows = sg_random_count(choices, size, MIN_SIDE, MAX_SIDE);
    in->columns = sg_random_count(choices, size, MIN_SIDE, MAX_SIDE);
    int wall_percent = sg_random_int(choices, 5, 55);
    bool crowded = sg_random_chance(choices, 25);
    int viruses = sg_random_int(choices, MIN_VIRUSES, crowded ? MAX_VIRUSES : MIN_VIRUSES + 1);
    fill_laboratory(in, choices, wall_percent, viruses);
}
