/* The board is 20 rows of 32 bytes, a rank in each, whatever its side: a larger board only adds
 * room, and no tile ends a move any differently beside the others. A vector holds a cell of each
 * column, so a move up works on all columns at once, with no branch.
 *
 * - Every move is a move up. A board has the same answer when it is flipped or transposed, so the
 *   search reads the rows backwards for down, transposes for left and right, and never turns back.
 * - A move merges first, leaving gaps, and packs second. Packing costs most, and is done only for a
 *   board that may yet beat the best tile. So the last move is never packed.
 * - A tile made within k moves is the sum of tiles at most k ranks below it. Where those do not add
 *   up to it, the branch is dropped.
 * - The last move makes the same largest tile from either end, so it has two directions.
 *
 * Even when nothing is dropped, only 340 boards are packed, of the 1,364 that five moves make. */
#include "input.h"

#include <string.h>

/* GCC compares vectors wider than the processor's a byte at a time. */
#ifdef __AVX2__
enum { LANES = 32 };
#else
enum { LANES = 16 };
#endif
enum { ROW_BYTES = 32, STRIPS = ROW_BYTES / LANES, BLOCK = 16, BLOCKS = ROW_BYTES / BLOCK };

typedef int8_t lanes __attribute__((vector_size(LANES)));
typedef uint64_t words __attribute__((vector_size(LANES)));
typedef int8_t block_row __attribute__((vector_size(BLOCK)));

typedef union {
    lanes strips[STRIPS];
    block_row blocks[BLOCKS];
} wide_row;

typedef struct {
    wide_row rows[MAX_SIDE];
} wide_board;

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (block_row){__VA_ARGS__})
#endif

/* A comparison gives a mask: -1 in the lanes where it holds, and 0 in the others. */
static inline lanes choose(lanes mask, lanes if_set, lanes if_clear)
{
    return (mask & if_set) | (~mask & if_clear);
}

/* Each lane holds back its latest tile until the next one shows whether they merge. So tiles come
 * out late, but in order. `step` is 1 to read the rows downwards from `row`, or -1. */
static inline void merge(const wide_row *row, ptrdiff_t step, wide_board *merged)
{
    for (int strip = 0; strip < STRIPS; strip++) {
        lanes held = row->strips[strip];
#pragma GCC unroll 20
        for (int i = 1; i < MAX_SIDE; i++) {
            lanes next = row[i * step].strips[strip];
            lanes gap = next == GAP;
            lanes equal = next == held;
            merged->rows[i - 1].strips[strip] = (held - equal) & ~gap;
            held = (held & gap) | (next & ~equal);
        }
        merged->rows[MAX_SIDE - 1].strips[strip] = held;
    }
}

/* From the bottom up: in the lanes where a row has a gap, all that is below it rises by one. */
static void pack(wide_board *now)
{
    for (int strip = 0; strip < STRIPS; strip++) {
        lanes column[MAX_SIDE];
#pragma GCC unroll 20
        for (int row = MAX_SIDE - 1; row >= 0; row--) {
            column[row] = now->rows[row].strips[strip];
            lanes gap = column[row] == GAP;
#pragma GCC unroll 20
            for (int below = row; below < MAX_SIDE - 1; below++)
                column[below] = choose(gap, column[below + 1], column[below]);
            column[MAX_SIDE - 1] &= ~gap;
        }
#pragma GCC unroll 20
        for (int row = 0; row < MAX_SIDE; row++)
            now->rows[row].strips[strip] = column[row];
    }
}

/* Interleaving the upper rows with the lower ones rotates the eight bits of a cell's row and column
 * by one. Four times makes the row the column. */
static inline void transpose_block(block_row rows[BLOCK])
{
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++) {
        block_row mixed[BLOCK];
#pragma GCC unroll 8
        for (int i = 0; i < BLOCK / 2; i++) {
            block_row a = rows[i];
            block_row b = rows[i + BLOCK / 2];
            mixed[2 * i] = SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            mixed[2 * i + 1] =
                SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
#pragma GCC unroll 16
        for (int i = 0; i < BLOCK; i++)
            rows[i] = mixed[i];
    }
}

/* Unrolled, so that the compiler drops the work on rows and columns past the twentieth. */
static void transpose(const wide_board *from, wide_board *to)
{
#pragma GCC unroll 4
    for (int block = 0; block < BLOCKS * BLOCKS; block++) {
        int down = block / BLOCKS;
        int across = block % BLOCKS;
        block_row rows[BLOCK];
#pragma GCC unroll 16
        for (int i = 0; i < BLOCK; i++) {
            int row = down * BLOCK + i;
            rows[i] = row < MAX_SIDE ? from->rows[row].blocks[across] : (block_row){GAP};
        }
        transpose_block(rows);
#pragma GCC unroll 16
        for (int i = 0; i < BLOCK; i++)
            if (across * BLOCK + i < MAX_SIDE)
                to->rows[across * BLOCK + i].blocks[down] = rows[i];
    }
}

static inline int count_tiles(const wide_board *now, int rank)
{
    lanes counts = {0};
#pragma GCC unroll 20
    for (int row = 0; row < MAX_SIDE; row++)
        for (int strip = 0; strip < STRIPS; strip++)
            counts -= now->rows[row].strips[strip] == (int8_t)rank;
    /* No byte overflows: those that are added hold at most three columns, and then pairs of them
     * are widened before the multiplication adds them all into the top 16 bits. */
    const uint64_t even_bytes = UINT64_C(0x00FF00FF00FF00FF);
    uint64_t sum = 0;
    for (size_t i = 0; i < LANES / sizeof sum; i++)
        sum += ((words)counts)[i];
    return (int)(((sum + (sum >> 8)) & even_bytes) * UINT64_C(0x0001000100010001) >> 48);
}

/* Whether the tiles could add up to one of rank `best` + 1. `top` of them have rank `best`. */
static bool may_beat(const wide_board *now, int best, int top, int moves)
{
    int missing = 2 - top;
    for (int rank = best - 1; missing > 0 && rank > best - moves && rank > GAP; rank--)
        missing = 2 * missing - count_tiles(now, rank);
    return missing <= 0;
}

/* The higher of `best` and the ranks within reach. No tile on the board is above `best`. */
static int search(const wide_board *now, int moves, int best)
{
    wide_board transposed;
    for (int direction = UP; direction < DIRECTIONS; direction += moves == 1 ? 2 : 1) {
        if (direction == LEFT)
            transpose(now, &transposed);
        const wide_row *rows = is_vertical(direction) ? now->rows : transposed.rows;
        wide_board next;
        if (direction == UP || direction == LEFT)
            merge(rows, 1, &next);
        else
            merge(rows + MAX_SIDE - 1, -1, &next);
        best += count_tiles(&next, best + 1) > 0;
        if (moves > 1 && may_beat(&next, best, count_tiles(&next, best), moves - 1)) {
            pack(&next);
            best = search(&next, moves - 1, best);
        }
    }
    return best;
}

static void solve(const void *input, sg_buffer *answer)
{
    board given = board_of(input);
    wide_board first = {0};
    for (int row = 0; row < MAX_SIDE; row++)
        memcpy(&first.rows[row], given.rows[row], MAX_SIDE);
    SG_APPEND_LINE(answer, value_of(search(&first, MOVES, highest_rank(&given))));
}

const sg_solver SG_TUNED(sg_slide_2048_tuned) = {.solve = solve};
