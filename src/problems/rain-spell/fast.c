/* A row is a 64-bit word with a bit for each column, and a vector holds four rows. The clouds are
 * one such grid. The water is ten of them: plane k holds bit k of every basket's amount.
 *
 * - A drift rotates each word, and reads the rows from an offset into two copies of the clouds.
 * - The four diagonal neighbours are the wet rows above and below, shifted either way. Adding those
 *   four bits gives the copy, for 256 baskets at once.
 * - A basket is either rained on or may form a cloud, never both. So rain, copy and forming are one
 *   addition through the planes, with the rain as its first carry. */
#include "input.h"

#include <string.h>

enum { LANES = 4, GROUPS = (MAX_SIDE + LANES - 1) / LANES, ROWS = GROUPS * LANES };
enum { GIVEN_PLANES = 7, PLANES = 10 }; /* a basket gains at most 5 a move, so stays under 1,024 */

typedef uint64_t rows __attribute__((vector_size(LANES * sizeof(uint64_t))));

typedef struct {
    rows water[GROUPS][PLANES];
    rows inside[GROUPS];
    rows rained[GROUPS];
    rows ample[GROUPS];        /* at least 2 */
    uint64_t wet[ROWS + 2];    /* with a dry row above and below */
    uint64_t clouds[2 * ROWS]; /* twice over */
} sky;

static inline rows load(const uint64_t *words)
{
    rows loaded;
    memcpy(&loaded, words, sizeof loaded);
    return loaded;
}

static inline void store(uint64_t *words, rows stored)
{
    memcpy(words, &stored, sizeof stored);
}

/* The multiplication gathers one bit of each of eight bytes into the top byte. */
static void slice_row(const int *amounts, int side, sky *now, int row)
{
    uint8_t bytes[64] = {0};
    for (int column = 0; column < side; column++)
        bytes[column] = (uint8_t)amounts[column];
    uint64_t planes[GIVEN_PLANES] = {0};
    for (int first = (side - 1) / 8 * 8; first >= 0; first -= 8) {
        uint64_t eight;
        memcpy(&eight, bytes + first, sizeof eight);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        eight = __builtin_bswap64(eight);
#endif
        for (int k = 0; k < GIVEN_PLANES; k++) {
            uint64_t bits = eight >> k & UINT64_C(0x0101010101010101);
            planes[k] = planes[k] << 8 | bits * UINT64_C(0x0102040810204080) >> 56;
        }
    }
    for (int k = 0; k < GIVEN_PLANES; k++) {
        now->water[row / LANES][k][row % LANES] = planes[k];
        now->ample[row / LANES][row % LANES] |= k > 0 ? planes[k] : 0;
    }
    now->inside[row / LANES][row % LANES] = (UINT64_C(1) << side) - 1;
}

static void drift_and_wet(sky *now, int side, move given)
{
    sg_cell step = sg_ahead((sg_cell){0, 0}, heading_of(given.direction), 1);
    int right = sg_wrap(step.column * given.distance, side);
    const uint64_t *from = now->clouds + sg_wrap(-step.row * given.distance, side);
    memcpy(now->clouds + side, now->clouds, (size_t)side * sizeof *now->clouds);
    for (int group = 0; group * LANES < side; group++) {
        rows clouds = load(from + group * LANES);
        rows rained = (clouds << right | clouds >> (side - right)) & now->inside[group];
        now->rained[group] = rained;
        store(now->wet + 1 + group * LANES, rained | now->ample[group] | now->water[group][0]);
    }
}

static inline void settle(sky *now, int group)
{
    rows above = load(now->wet + group * LANES);
    rows below = load(now->wet + group * LANES + 2);
    rows one_above = above << 1 ^ above >> 1, both_above = above << 1 & above >> 1;
    rows one_below = below << 1 ^ below >> 1, both_below = below << 1 & below >> 1;

    rows rained = now->rained[group];
    rows formed = now->ample[group] & ~rained;
    /* The low bits of what is added: 0 to 4 where it rained, and -2 where a cloud forms. */
    rows low[] = {(one_above ^ one_below) & rained,
                  ((both_above ^ both_below ^ (one_above & one_below)) & rained) | formed,
                  (both_above & both_below & rained) | formed};
    rows carry = rained;
    rows ample = {0};
#pragma GCC unroll 10
    for (size_t k = 0; k < PLANES; k++) {
        rows added = k < SG_COUNT(low) ? low[k] : formed;
        rows *plane = &now->water[group][k];
        rows differs = *plane ^ added;
        *plane = differs ^ carry;
        carry = (differs & carry) | (~differs & added);
        if (k > 0)
            ample |= *plane;
    }
    now->ample[group] = ample;
    store(now->clouds + group * LANES, formed);
}

static int add_up(const sky *now, int side)
{
    int total = 0;
    for (int row = 0; row < side; row++)
        for (int k = 0; k < PLANES; k++)
            total += __builtin_popcountll(now->water[row / LANES][k][row % LANES]) << k;
    return total;
}

static void solve(const void *input, sg_buffer *answer)
{
    const puzzle *in = input;
    sky now = {0};
    for (int row = 0; row < in->side; row++)
        slice_row(in->water[row], in->side, &now, row);
    now.clouds[in->side - 1] = now.clouds[in->side - 2] = 0x3;
    for (int i = 0; i < in->move_count; i++) {
        drift_and_wet(&now, in->side, in->moves[i]);
        for (int group = 0; group * LANES < in->side; group++)
            settle(&now, group);
    }
    SG_APPEND_LINE(answer, add_up(&now, in->side));
}

const sg_solver SG_TUNED(sg_rain_spell_tuned) = {.solve = solve};
