/* The room is one array with a wall round it. Each seat has a key that holds all three criteria:
 * liked neighbours, then free ones, then its own index reversed. The best seat has the largest key,
 * and a wall or a taken seat has a hugely negative one.
 *
 * - Only the seats beside a seated friend can have a liked neighbour. Their keys are raised, the
 *   largest is taken, and they are lowered again: 16 seats instead of 400.
 * - With no such seat, the student takes the first of those with most free neighbours. Seats only
 *   ever lose free neighbours, so one cursor goes through the room once for each count. */
#include "input.h"

#include <string.h>

enum { STRIDE = MAX_SIDE + 1, PLACES = (MAX_SIDE + 2) * STRIDE };
enum { INDEX_MASK = 511, PER_FREE = 1 << 9, PER_LIKED = 1 << 12, TAKEN = -(1 << 20) };

static const int steps[BESIDE] = {-STRIDE, -1, 1, STRIDE};

typedef struct {
    int keys[PLACES];
    uint16_t seat_of[MAX_STUDENTS + 1]; /* 0, which is wall, until seated */
    int cursor, end;
    int wanted_free; /* by the cursor */
} room;

static int key_of(int seat, int free_neighbours)
{
    return free_neighbours * PER_FREE + INDEX_MASK - seat;
}

static void set_up(room *now, int side)
{
    now->end = (side + 1) * STRIDE;
    for (int seat = 0; seat < now->end + STRIDE; seat++)
        now->keys[seat] = TAKEN;
    for (int row = 1; row <= side; row++) {
        for (int column = 1; column <= side; column++) {
            int free_neighbours = (row > 1) + (row < side) + (column > 1) + (column < side);
            now->keys[row * STRIDE + column] = key_of(row * STRIDE + column, free_neighbours);
        }
    }
    memset(now->seat_of, 0, sizeof now->seat_of);
    now->cursor = 0;
    now->wanted_free = BESIDE;
}

/* Negative if there is no free seat beside a friend. */
static inline int best_key_by_friends(room *now, const wish *of)
{
    int best = -1;
    for (int i = 0; i < LIKES; i++) {
        int *around = &now->keys[now->seat_of[of->liked[i]]];
        for (int way = 0; around != now->keys && way < BESIDE; way++) {
            int key = around[steps[way]] += PER_LIKED;
            best = SG_MAX(best, key);
        }
    }
    for (int i = 0; i < LIKES; i++) {
        int *around = &now->keys[now->seat_of[of->liked[i]]];
        for (int way = 0; around != now->keys && way < BESIDE; way++)
            around[steps[way]] -= PER_LIKED;
    }
    return best;
}

static inline int roomiest_seat(room *now)
{
    for (;; now->wanted_free--, now->cursor = 0)
        for (int seat = now->cursor; seat < now->end; seat++)
            if (now->keys[seat] >= now->wanted_free * PER_FREE)
                return now->cursor = seat;
}

static int score(const room *now, const puzzle *in)
{
    static const int points[LIKES + 1] = {0, 1, 10, 100, 1000};
    /* By the difference of two seats. The wall column keeps the ends of rows from being next. */
    static const uint8_t is_beside[2 * PLACES] = {
        [PLACES - STRIDE] = 1, [PLACES - 1] = 1, [PLACES + 1] = 1, [PLACES + STRIDE] = 1};
    int total = 0;
    for (const wish *of = in->wishes; of < in->wishes + student_count(in); of++) {
        const uint8_t *beside = is_beside + PLACES - now->seat_of[of->student];
        int liked = 0;
        for (int i = 0; i < LIKES; i++)
            liked += beside[now->seat_of[of->liked[i]]];
        total += points[liked];
    }
    return total;
}

static void solve(const void *input, sg_buffer *answer)
{
    const puzzle *in = input;
    room now;
    set_up(&now, in->side);
    for (const wish *of = in->wishes; of < in->wishes + student_count(in); of++) {
        int key = best_key_by_friends(&now, of);
        int seat = key >= 0 ? INDEX_MASK - (key & INDEX_MASK) : roomiest_seat(&now);
        now.seat_of[of->student] = (uint16_t)seat;
        now.keys[seat] = TAKEN;
        for (int way = 0; way < BESIDE; way++)
            now.keys[seat + steps[way]] -= PER_FREE;
    }
    SG_APPEND_LINE(answer, score(&now, in));
}

const sg_solver SG_TUNED(sg_shark_school_tuned) = {.solve = solve};
