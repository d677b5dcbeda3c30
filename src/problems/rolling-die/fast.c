/* The map is one array of bytes with a wall round it, so the die's place is one index and the edge
 * check is the same load that the copy needs. The die is its top and bottom, held in registers, and
 * its four sides in an array indexed by command. A roll in any way is then the same two exchanges,
 * with no branch for random commands to mispredict. The answer is written in place. */
#include "input.h"

#include <string.h>

enum { STRIDE = 32, WALL = -1 };

typedef struct {
    int8_t cells[(MAX_SIDE + 2) * STRIDE];
    int8_t sides[WAY_LIMIT];
} table;

/* These two share one table so that one address serves both. */
static const struct {
    int8_t step[WAY_LIMIT], back[WAY_LIMIT];
} ways = {
    {[EAST] = 1, [WEST] = -1, [NORTH] = -STRIDE, [SOUTH] = STRIDE},
    {[EAST] = WEST, [WEST] = EAST, [NORTH] = SOUTH, [SOUTH] = NORTH},
};

static int index_of(int row, int column)
{
    return (row + 1) * STRIDE + column + 1;
}

static void set_up(const puzzle *in, table *restrict on)
{
    memset(on->sides, 0, sizeof on->sides);
    memset(on->cells, WALL, sizeof on->cells);
    for (int row = 0; row < in->rows; row++)
        for (int column = 0; column < in->columns; column++)
            on->cells[index_of(row, column)] = (int8_t)in->map[row][column];
}

/* Returns the end of what it printed. */
static char *roll_all(const puzzle *in, table *restrict on, char *restrict out)
{
    int8_t *cell = &on->cells[index_of(in->start.row, in->start.column)];
    int8_t top = 0;
    int8_t bottom = 0;
    const int *end = in->commands + in->command_count;
    for (const int *way = in->commands; way < end; way++) {
        int8_t *next = cell + ways.step[*way];
        int8_t found = *next;
        if (found == WALL)
            continue;
        int8_t *front = &on->sides[*way];
        int8_t *back = &on->sides[ways.back[*way]];
        int8_t landing = *front;
        *front = top;
        top = *back;
        *back = bottom;
        /* The cell ends as 0 if it held a number, and the bottom face has whichever is left. */
        int8_t stamp = (int8_t)(landing & -(found == 0));
        bottom = (int8_t)(found | stamp);
        cell = next;
        *cell = stamp;
        *out++ = (char)('0' + top);
        *out++ = '\n';
    }
    return out;
}

static void solve(const void *input, sg_buffer *answer)
{
    const puzzle *in = input;
    char *room = sg_buffer_reserve(answer, 2 * (size_t)in->command_count);
    if (!room)
        return;
    table on;
    set_up(in, &on);
    sg_buffer_commit(answer, (size_t)(roll_all(in, &on, room) - room));
}

const sg_solver SG_TUNED(sg_rolling_die_tuned) = {.solve = solve};
