/* The tuned solver: the same search, with a fish's turn cut down to one look-up and a swap.
 *
 * A pose is a cell in its low byte and a heading in its high one. The sea is each fish's pose and
 * each cell's fish, 48 bytes that are copied for each choice. Fish count from 0 here.
 *
 * - An eaten fish stays in the sea as a ghost, and only leaves the mask of the living. So no cell
 *   is ever empty, every move is a swap with no test, and eating changes nothing in the sea.
 * - A table made by the compiler gives the pose after a turn, from the pose and the shark's cell.
 * - A shark that faces the edge has finished, so the fish do not swim for it. That is four in ten
 *   of all meals. */
#include "input.h"

typedef union {
    uint16_t pose;
    struct {
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
        uint8_t cell, heading;
#else
        uint8_t heading, cell;
#endif
    };
} swimmer;

typedef struct {
    swimmer fish[FISH];
    uint8_t fish_at[CELLS];
} packed_sea;

enum { HEADING_SHIFT = 8, CELL_MASK = 0xFF, LONGEST_STEP = SIDE + 1 };

/* Sets of headings, a bit each. */
enum { UPWARD = 0x83, LEFTWARD = 0x0E, DOWNWARD = 0x38, RIGHTWARD = 0xE0, ANY_HEADING = 0xFF };

/* What a step adds to a cell: -4 -5 -1 3 4 5 1 -3, each raised by LONGEST_STEP in a hex digit. */
#define STEP(heading) ((0x26A98401 >> 4 * (heading)&0xF) - LONGEST_STEP)
#define INWARD(cell)                                                                               \
    (ANY_HEADING &                                                                                 \
     ~(((cell) < SIDE) * UPWARD | ((cell) % SIDE == 0) * LEFTWARD |                                \
       ((cell) >= CELLS - SIDE) * DOWNWARD | ((cell) % SIDE == SIDE - 1) * RIGHTWARD))
#define BIT_IF_STEP(heading, step) ((STEP(heading) == (step)) << (heading))
#define TOWARDS(step)                                                                              \
    (BIT_IF_STEP(0, step) | BIT_IF_STEP(1, step) | BIT_IF_STEP(2, step) | BIT_IF_STEP(3, step) |   \
     BIT_IF_STEP(4, step) | BIT_IF_STEP(5, step) | BIT_IF_STEP(6, step) | BIT_IF_STEP(7, step))

/* clang-format off */
#define EACH_CELL(m, h, s) m(h, s, 0), m(h, s, 1), m(h, s, 2), m(h, s, 3), m(h, s, 4), m(h, s, 5), \
    m(h, s, 6), m(h, s, 7), m(h, s, 8), m(h, s, 9), m(h, s, 10), m(h, s, 11), m(h, s, 12),         \
    m(h, s, 13), m(h, s, 14), m(h, s, 15)
#define EACH_SHARK_AND_CELL(m, h) EACH_CELL(m, h, 0), EACH_CELL(m, h, 1), EACH_CELL(m, h, 2),      \
    EACH_CELL(m, h, 3), EACH_CELL(m, h, 4), EACH_CELL(m, h, 5), EACH_CELL(m, h, 6),                \
    EACH_CELL(m, h, 7), EACH_CELL(m, h, 8), EACH_CELL(m, h, 9), EACH_CELL(m, h, 10),               \
    EACH_CELL(m, h, 11), EACH_CELL(m, h, 12), EACH_CELL(m, h, 13), EACH_CELL(m, h, 14),            \
    EACH_CELL(m, h, 15)
#define EACH_HEADING(m) m(0), m(1), m(2), m(3), m(4), m(5), m(6), m(7)
/* clang-format on */

/* The open headings for each shark and cell, twice over so that a shift rotates them. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares a constant. */
#define NAME_OPEN(h, shark, cell)                                                                  \
    OPEN_##shark##_##cell = (INWARD(cell) & ~TOWARDS((shark) - (cell))) * 0x101
/* NOLINTEND(bugprone-macro-parentheses) */
enum { EACH_SHARK_AND_CELL(NAME_OPEN, 0) };

#define TURNED(heading, open) (((heading) + __builtin_ctz((open) >> (heading))) % HEADINGS)
#define POSE_AFTER(heading, cell) ((heading) << HEADING_SHIFT | ((cell) + STEP(heading)))
#define SWIM(heading, shark, cell) POSE_AFTER(TURNED(heading, OPEN_##shark##_##cell), cell)
#define SWIMS(heading) EACH_SHARK_AND_CELL(SWIM, heading)

/* By pose + CELLS * shark: the shark's cell fills the four bits that a pose leaves free. */
static const uint16_t pose_after_swim[HEADINGS * CELLS * CELLS] = {EACH_HEADING(SWIMS)};

#define AHEAD(heading, s, cell) (INWARD(cell) >> (heading)&1 ? (cell) + STEP(heading) : NOWHERE)
#define AHEADS(heading)                                                                            \
    {                                                                                              \
        EACH_CELL(AHEAD, heading, 0)                                                               \
    }
static const uint8_t cell_ahead[HEADINGS][CELLS] = {EACH_HEADING(AHEADS)};

static void swim(packed_sea *now, unsigned living, size_t shark)
{
    const uint16_t *after = pose_after_swim + CELLS * shark;
#pragma GCC unroll 16
    for (unsigned fish = 0; fish < FISH; fish++) {
        if (!(living >> fish & 1))
            continue;
        size_t pose = now->fish[fish].pose, next = after[pose];
        size_t from = pose & CELL_MASK, to = next & CELL_MASK;
        size_t other = now->fish_at[to];
        now->fish[fish].pose = next;
        now->fish[other].cell = from;
        now->fish_at[to] = fish;
        now->fish_at[from] = other;
    }
}

/* The most that a shark can add to its score, having just eaten and not facing the edge. */
static unsigned best_gain(const packed_sea *before, unsigned living, swimmer shark)
{
    packed_sea now = *before;
    swim(&now, living, shark.cell);
    const uint8_t *ahead = cell_ahead[shark.heading];
    unsigned best = 0;
    for (size_t cell = ahead[shark.cell]; cell != NOWHERE; cell = ahead[cell]) {
        unsigned fish = now.fish_at[cell];
        if (!(living >> fish & 1))
            continue;
        unsigned gain = fish + 1;
        if (cell_ahead[now.fish[fish].heading][cell] != NOWHERE)
            gain += best_gain(&now, living ^ 1U << fish, now.fish[fish]);
        best = SG_MAX(best, gain);
    }
    return best;
}

static void solve(const void *input, sg_buffer *answer)
{
    const puzzle *in = input;
    packed_sea now;
    for (int cell = 0; cell < CELLS; cell++) {
        int fish = in->numbers[cell] - 1;
        now.fish_at[cell] = fish;
        now.fish[fish].pose = (in->headings[cell] - 1) << HEADING_SHIFT | cell;
    }
    unsigned first = now.fish_at[0], living = ((1U << FISH) - 1) ^ 1U << first;
    SG_APPEND_LINE(answer, first + 1 + best_gain(&now, living, now.fish[first]));
}

const sg_solver SG_TUNED(sg_teen_shark_tuned) = {.solve = solve};
