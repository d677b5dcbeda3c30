/* The tuned solver, which plays no steps: it works out when each cell wears out.
 *
 * Unroll the belt into a line of cells, numbered by the step that brings each to position 1, so
 * that cell c comes again as c + 2N. Robot c is loaded on cell c, and walks to c - 1, c - 2, ...
 * Robots never overtake, so in one lap cell c is visited by robots c, c + 1, ... in turn, and
 * loses 1 for each. The number of its visits is the largest that keeps to four bounds:
 *
 *   1. Its durability.
 *   2. `most` = (N + 1) / 2: the belt brings a robot to the exit before it can walk farther.
 *   3. One more than cell c + 1 has: all its visitors but robot c come from there.
 *   4. One more than cell c - 1 has: at most two robots leave by a cell, one carried to the exit
 *      and one walking to it. Here a worn cell counts as 1, since it has no robot to pass on.
 *
 * No robot crosses a worn cell, so each stretch between two of them runs by itself. Its laps are
 * all alike until one of its cells wears out, which splits it. So, as in quicksort, skip to that
 * lap, play it, and go on with the parts. The answer is the K-th smallest of the steps found. */
#include "input.h"

#include <limits.h>

enum { MAX_VISITS = (MAX_N + 1) / 2, NEVER = INT_MIN / 2 };

/* The cells between two worn ones, by index. */
typedef struct {
    int before, after;
    int origin; /* the number that index 0 has in the coming lap */
} stretch;

/* The belt is cut open at the first cell to wear out, which is both index 0 and index `cells`. */
typedef struct {
    int n, cells, most;
    int durability[MAX_CELLS + 1];
    int visits[MAX_CELLS + 1];
    int latest[MAX_VISITS + 1]; /* the number of the last cell seen with so many visits */
    int worn_at[MAX_CELLS];     /* the step in which each cell wears out */
    stretch pending[MAX_N];
    int pending_count;
} line;

static void set_worn(line *belt, int index, int step, stretch *part)
{
    belt->worn_at[index] = step;
    part->after = index;
    if (index - part->before > 1)
        belt->pending[belt->pending_count++] = *part;
    part->before = index;
}

/* The step of a cell's last visit. Unhindered, that robot gets on visits - 1 steps after the cell's
 * own, and needs as many to walk there. Otherwise it is in a queue, which moves as the nearest cell
 * ahead with fewer visits passes the exit. */
static int last_visit(const line *belt, int cell, int visits)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): `visits` is at least 1. */
    return SG_MAX(cell + 2 * (visits - 1), belt->latest[visits - 1] + belt->n);
}

/* Plays one lap exactly, and queues the parts that it leaves. `visits` is that of the worn cell
 * before the stretch. */
static void play_lap(line *belt, stretch whole, int visits)
{
    for (int i = whole.after - 1, bound = 0; i > whole.before; i--) {
        bound = SG_MIN(bound + 1, belt->durability[i]);
        belt->visits[i] = bound;
    }
    stretch part = {whole.before, whole.after, whole.origin + belt->cells};
    for (int i = whole.before + 1; i < whole.after; i++) {
        belt->latest[visits] = whole.origin + i - 1;
        visits = SG_MIN(SG_MIN(visits + 1, belt->most), belt->visits[i]);
        belt->durability[i] -= visits;
        if (belt->durability[i] == 0)
            set_worn(belt, i, last_visit(belt, whole.origin + i, visits), &part);
    }
    part.after = whole.after;
    if (part.after - part.before > 1)
        belt->pending[belt->pending_count++] = part;
}

/* Skips the laps that leave every cell of the stretch some durability. Only bounds 2 to 4 act in
 * them, from the worn cells at its ends. */
static void skip_laps(line *belt, stretch *whole)
{
    int laps = MAX_DURABILITY;
    for (int i = whole->before + 1; i < whole->after; i++) {
        int visits = SG_MIN(SG_MIN(i - whole->before + 1, whole->after - i), belt->most);
        belt->visits[i] = visits;
        if (belt->durability[i] <= laps * visits)
            laps = (belt->durability[i] - 1) / visits;
    }
    for (int i = whole->before + 1; i < whole->after; i++)
        belt->durability[i] -= laps * belt->visits[i];
    whole->origin += laps * belt->cells;
}

/* Until a cell wears out, each has `most` visits a lap. To make that true of the first lap too,
 * the cells that start on top get extra durability for the robots 0, -1, ... that never came.
 * Cell -p starts at position p. Returns the position of the cell that the earliest robot wears
 * out, and its number in that lap. */
static int find_first_worn(const line *belt, const int *durability, int *number)
{
    int first = 0, earliest = INT_MAX;
    for (int position = 0; position < belt->cells; position++) {
        unsigned spare = (unsigned)durability[position] - 1, most = (unsigned)belt->most;
        int cell = (int)(spare / most) * belt->cells - position;
        int robot = cell + (int)(spare % most);
        if (robot < earliest || (robot == earliest && cell < *number)) {
            earliest = robot;
            first = position;
            *number = cell;
        }
    }
    return first;
}

/* Cuts the belt open at the first cell to wear out, and plays the lap in which it does. */
static void open_belt(line *belt, const puzzle *in)
{
    int durability[MAX_CELLS] = {0};
    int origin = 0;
    for (int position = 0; position < belt->cells; position++)
        durability[position] = in->durability[position] + SG_MIN(position + 1, belt->most);
    int first = find_first_worn(belt, durability, &origin);
    int worn_off = (origin + first) / belt->cells * belt->most;
    int visits = durability[first] - worn_off;
    for (int i = 1; i <= first; i++)
        belt->durability[i] = durability[first - i] - worn_off;
    for (int i = first + 1; i < belt->cells; i++)
        belt->durability[i] = durability[belt->cells + first - i] - worn_off - belt->most;
    /* The cells just before the first have had fewer visits than that, by bound 3. */
    for (int ahead = 1; visits + ahead < belt->most; ahead++)
        belt->durability[belt->cells - ahead] += belt->most - visits - ahead;
    for (int i = 0; i <= belt->most; i++)
        belt->latest[i] = NEVER;
    belt->worn_at[0] = last_visit(belt, origin, visits);
    play_lap(belt, (stretch){0, belt->cells, origin}, visits);
}

/* Bisects on the value: each round is a count with no branch, which becomes vector code. */
static int kth_smallest(const int *steps, int count, int k)
{
    int too_low = 0, enough = MAX_DURABILITY * count;
    while (enough - too_low > 1) {
        int middle = (too_low + enough) / 2, later = 0;
        for (int i = 0; i < count; i++)
            later += steps[i] > middle;
        if (count - later >= k)
            enough = middle;
        else
            too_low = middle;
    }
    return enough;
}

static void solve(const void *input, sg_buffer *answer)
{
    const puzzle *in = input;
    line belt = {.n = in->n, .cells = 2 * in->n, .most = (in->n + 1) / 2};
    open_belt(&belt, in);
    while (belt.pending_count > 0) {
        stretch whole = belt.pending[--belt.pending_count];
        skip_laps(&belt, &whole);
        play_lap(&belt, whole, 1);
    }
    SG_APPEND_LINE(answer, kth_smallest(belt.worn_at, belt.cells, in->k));
}

const sg_solver SG_TUNED(sg_conveyor_robots_tuned) = {.solve = solve};
