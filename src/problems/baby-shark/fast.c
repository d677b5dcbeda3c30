/* A row of the sea is a word with a bit for each column. The fish are one such grid for each size,
 * and growing moves a size from blocking to open, and another from open to edible.
 *
 * - The search advances its whole frontier by one second with a few shifts a row.
 * - It visits only the rows next to the frontier, so a corridor costs three rows a second.
 * - It goes from the top, and stops at the first row that has prey: that row's lowest bit is the
 *   topmost, leftmost fish. */
#include "input.h"

/* Rows count from 1, with two of wall below, so that the search needs no test for the edge. */
enum { ROWS = MAX_SIDE + 4 };

typedef struct {
    uint32_t rows[ROWS];
} grid;

typedef struct {
    int row;
    uint32_t bit;
} place;

/* Moves the shark to its prey and returns the seconds; 0 if it can reach none. */
static inline int swim_to_prey(const grid *open, const grid *edible, place *shark)
{
    grid unseen = *open;
    grid frontier = {{0}};
    unseen.rows[shark->row] ^= frontier.rows[shark->row] = shark->bit;
    for (int seconds = 1, top = shark->row, bottom = top; top > 0; seconds++) {
        int end = bottom + 1;
        int row = top - 1;
        top = 0;
        for (uint32_t above = 0; row <= end; row++) {
            uint32_t here = frontier.rows[row];
            uint32_t reached =
                (above | here << 1 | here >> 1 | frontier.rows[row + 1]) & unseen.rows[row];
            above = here;
            frontier.rows[row] = reached;
            if (!reached)
                continue;
            uint32_t prey = reached & edible->rows[row];
            if (prey) {
                *shark = (place){row, prey & -prey};
                return seconds;
            }
            unseen.rows[row] ^= reached;
            top = top ? top : row;
            bottom = row;
        }
    }
    return 0;
}

static inline void add(grid *to, const grid *more)
{
    for (int row = 0; row < ROWS; row++)
        to->rows[row] |= more->rows[row];
}

static void solve(const void *input, sg_buffer *answer)
{
    const puzzle *in = input;
    grid of_size[SHARK + 1] = {{{0}}};
    const uint8_t *fish = in->cells;
    for (int row = 1; row <= in->side; row++)
        for (uint32_t bit = 1, end = 1U << in->side; bit != end; bit <<= 1)
            of_size[*fish++].rows[row] |= bit;

    grid open = of_size[EMPTY];
    grid edible = {{0}};
    add(&open, &of_size[1]);
    add(&open, &of_size[SHARK]);
    int start = shark_of(in);
    place shark = {start / in->side + 1, 1U << start % in->side};
    int total = 0;
    for (int size = FIRST_SIZE, seconds = 1; seconds > 0; size++) {
        if (size <= LARGEST_FISH)
            add(&open, &of_size[size]);
        if (size - 1 <= LARGEST_FISH)
            add(&edible, &of_size[size - 1]);
        for (int eaten = 0; eaten < size && (seconds = swim_to_prey(&open, &edible, &shark));
             eaten++) {
            edible.rows[shark.row] ^= shark.bit;
            total += seconds;
        }
    }
    SG_APPEND_LINE(answer, total);
}

const sg_solver SG_TUNED(sg_baby_shark_tuned) = {.solve = solve};
