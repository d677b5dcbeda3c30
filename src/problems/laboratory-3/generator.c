/* The generator. Walls at even chances nearly always shut a cell off, so most layouts avoid that.
 */
#include "model.h"

typedef enum {
    ROOMS,     /* scattered walls, with the cells that no virus can reach walled up */
    SCATTERED, /* the same, with those cells left */
    CORRIDOR,  /* one winding way */
    FULL       /* no empty cell */
} layout;

static bool is_open(const void *input, int from, int to)
{
    const puzzle *in = input;
    return in->cells[to] != WALL;
}

static void wall_up_unreachable(puzzle *in)
{
    int viruses[MAX_VIRUSES];
    int virus_count = find_all(in, VIRUS, viruses);
    int16_t distance[MAX_CELLS];
    int16_t order[MAX_CELLS];
    sg_flood flood = {sg_square(in->side), is_open, in, distance, order};
    sg_clear_flood(&flood);
    sg_spread_flood(&flood, viruses, virus_count);
    for (int cell = 0; cell < in->side * in->side; cell++)
        if (distance[cell] == SG_UNREACHED)
            in->cells[cell] = WALL;
}

/* Every second row is a wall, with a gap at alternate ends. */
static void lay_corridor(puzzle *in)
{
    for (int cell = 0; cell < in->side * in->side; cell++) {
        sg_cell at = sg_cell_at(sg_square(in->side), cell);
        int gap = at.row % 4 == 1 ? in->side - 1 : 0;
        in->cells[cell] = at.row % 2 && at.column != gap ? WALL : EMPTY;
    }
}

/* `with` has N, M, the number of viruses, the layout, and the percentage of scattered walls. */
static void build_laboratory(void *input, sg_choices *choices, const int *with)
{
    puzzle *in = input;
    int cell_count = with[0] * with[0];
    layout style = (layout)with[3];
    in->side = with[0];
    in->active = with[1];
    memset(in->cells, EMPTY, (size_t)cell_count);
    if (style == CORRIDOR)
        lay_corridor(in);
    for (int i = 0; i < with[2]; i++)
        sg_add_site(in->cells, cell_count, VIRUS, sg_random_int(choices, 0, cell_count - 1));
    for (int cell = 0; cell < cell_count && style != CORRIDOR; cell++)
        if (in->cells[cell] == EMPTY && (style == FULL || sg_random_chance(choices, with[4])))
            in->cells[cell] = WALL;
    if (style == ROOMS)
        wall_up_unreachable(in);
}

static void generate(void *input, sg_choices *choices, sg_size size)
{
    static const layout styles[] = {ROOMS,     ROOMS,    ROOMS,    ROOMS, ROOMS, ROOMS,
                                    ROOMS,     ROOMS,    ROOMS,    ROOMS, ROOMS, SCATTERED,
                                    SCATTERED, CORRIDOR, CORRIDOR, FULL};
    int side = sg_random_count(choices, size, MIN_SIDE, MAX_SIDE);
    int most = size == SG_TINY ? 5 : size == SG_SMALL ? 7 : MAX_VIRUSES;
    int viruses = sg_random_int(choices, size == SG_FULL ? most : 1, most);
    int active = sg_random_int(choices, 1, viruses);
    layout style = styles[sg_random_int(choices, 0, SG_COUNT(styles) - 1)];
    int walls = sg_random_int(choices, 0, style == SCATTERED ? 20 : size == SG_TINY ? 60 : 45);
    build_laboratory(input, choices, (int[]){side, active, viruses, (int)style, walls});
}
