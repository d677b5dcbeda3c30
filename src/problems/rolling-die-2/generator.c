/* The generator. Even chances make tiny regions, so a cell often copies a neighbour. */
#include "model.h"

/* `with` has N, M, K, the largest number, and the percentage of cells that copy a neighbour. */
static void build_map(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    *in = (puzzle){with[0], with[1], with[2]};
    for (int cell = 0; cell < in->rows * in->columns; cell++) {
        int beside =
            sg_neighbour(grid_of(in), cell, sg_random_chance(choices, 50) ? SG_UP : SG_LEFT);
        bool copies = beside != SG_NO_CELL && sg_random_chance(choices, with[4]);
        in->map[cell] = copies ? in->map[beside] : sg_random_int(choices, 1, with[3]);
    }
}

static void generate(void *input, sg_choices *choices, sg_size size)
{
    int rows = sg_random_count(choices, size, MIN_SIDE, MAX_SIDE);
    int columns = sg_random_count(choices, size, MIN_SIDE, MAX_SIDE);
    int moves = sg_random_count(choices, size, 1, MAX_MOVES);
    int largest = sg_random_int(choices, 4, MAX_NUMBER);
    build_map(input, choices,
              (int[]){rows, columns, moves, largest, sg_random_int(choices, 0, 70)});
}
