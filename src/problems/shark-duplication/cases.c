/* The generator. Fish that are spread out soon fill the sea, while fish that keep together and
 * near the shark are eaten, trapped, and last for many rounds: the styles cover both. */
#include "internal.h"

enum { SCATTERED, AROUND_SHARK, IN_ONE_CORNER, IN_FEW_CELLS, IN_FEW_GROUPS, STYLES };

static int draw_cell(sg_choices *choices)
{
    return sg_random_int(choices, 0, CELLS - 1);
}

/* The cell itself, or one beside it. */
static int draw_cell_near(sg_choices *choices, int cell)
{
    int way = sg_random_int(choices, 0, HEADINGS);
    int near = way ? ahead(cell, way - 1) : OUTSIDE;
    return near == OUTSIDE ? cell : near;
}

static int corner_nearest(int cell)
{
    int row = cell / SIDE < SIDE / 2 ? 0 : SIDE - 1;
    int column = cell % SIDE < SIDE / 2 ? 0 : SIDE - 1;
    return row * SIDE + column;
}

static first_fish draw_fish(sg_choices *choices, const puzzle *in, int index, int style)
{
    enum { JOINING_PERCENT = 80 };
    bool joins = style >= IN_FEW_CELLS && index > 0 && sg_random_chance(choices, JOINING_PERCENT);
    first_fish fish = {0};
    if (joins)
        fish = in->fish[sg_random_int(choices, 0, index - 1)];
    else if (style == AROUND_SHARK)
        fish.cell = draw_cell_near(choices, in->shark);
    else if (style == IN_ONE_CORNER)
        fish.cell = draw_cell_near(choices, corner_nearest(in->shark));
    else
        fish.cell = draw_cell(choices);
    if (!joins || style == IN_FEW_CELLS)
        fish.heading = sg_random_int(choices, 0, HEADINGS - 1);
    return fish;
}

void sg_shark_duplication_generate(void *input, sg_choices *choices, sg_size size)
{
    puzzle *in = input;
    in->fish_count = sg_random_count(choices, size, 1, MAX_FISH);
    in->rounds = sg_random_count(choices, size, 1, MAX_ROUNDS);
    int style = sg_random_int(choices, 0, STYLES - 1);
    in->shark = draw_cell(choices);
    for (int i = 0; i < in->fish_count; i++)
        in->fish[i] = draw_fish(choices, in, i, style);
    sg_shark_duplication_limit_rounds(in, MAX_POPULATION);
}
