/* The tuned solver, which also checks the guarantee.
 *
 * Representation. Fish are counted in eight planes, one a heading, of sixteen cells in reading
 * order. A count fits in 32 bits, because a round at most doubles the population and the run stops
 * once that has passed its limit. Scent is two masks of cells: this round's and the last one's.
 *
 * Tricks.
 * - All cells swim together. Each loop over cells has no branch, so the compiler gives it to
 *   vector lanes, and moving a plane by one cell is reading it at an offset.
 * - No fish searches for its heading. Blocked fish are handed from each plane to the one below,
 *   in two laps round the compass: the first only finds those that turn past heading 1.
 * - A route's score and its place in the dictionary share one integer, so a plain maximum settles
 *   ties too.
 * - A round that adds no fish leaves the counts as they were. So if the shark and the scent come
 *   back to where they were with no growth in between, nothing will ever grow again. */
#include "input.h"

enum {
    MARGIN = 8, /* around a plane, for reads one step outside it */
    STEP_BITS = 2,
    RANK_BITS = ROUTE_STEPS * STEP_BITS,
    LAST_STEP = SHARK_HEADINGS - 1
};

typedef struct {
    int32_t fish[HEADINGS][CELLS];
    int shark;
    unsigned new_scent, old_scent;
} counted_sea;

/* The fish after swimming. */
typedef struct {
    int32_t fish[HEADINGS][CELLS];
    int32_t total[CELLS];
} swum_sea;

/* Masks in lanes are all ones or all zeros. */
#define X (-1)
static const int32_t leads_outside[HEADINGS][CELLS] = {
    [LEFT] = {X, 0, 0, 0, X, 0, 0, 0, X, 0, 0, 0, X, 0, 0, 0},
    [UP_LEFT] = {X, X, X, X, X, 0, 0, 0, X, 0, 0, 0, X, 0, 0, 0},
    [UP] = {X, X, X, X, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    [UP_RIGHT] = {X, X, X, X, 0, 0, 0, X, 0, 0, 0, X, 0, 0, 0, X},
    [RIGHT] = {0, 0, 0, X, 0, 0, 0, X, 0, 0, 0, X, 0, 0, 0, X},
    [DOWN_RIGHT] = {0, 0, 0, X, 0, 0, 0, X, 0, 0, 0, X, X, X, X, X},
    [DOWN] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, X, X, X, X},
    [DOWN_LEFT] = {X, 0, 0, 0, X, 0, 0, 0, X, 0, 0, 0, X, X, X, X},
};
#undef X

static const int32_t cell_bit[CELLS] = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                        0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};

static const int step_order[SHARK_HEADINGS] = {UP, LEFT, DOWN, RIGHT};

static inline int offset_of(int heading)
{
    return index_of(sg_ahead((sg_cell){0, 0}, arrow_of(heading), 1));
}

static inline int32_t mask_of(unsigned cells, int cell)
{
    return -(((int32_t)cells & cell_bit[cell]) != 0);
}

/* Fish by the heading that they take, still in the cells that they leave. The margins stay 0. */
typedef struct {
    int32_t fish[HEADINGS][MARGIN + CELLS + MARGIN];
} departures;

/* Also leaves the fish that cannot move in `swum`. */
static inline void turn(const counted_sea *restrict sea, departures *restrict leaving,
                        swum_sea *restrict swum)
{
    int32_t closed[MARGIN + CELLS + MARGIN] = {0};
    for (int cell = 0; cell < CELLS; cell++)
        closed[MARGIN + cell] = mask_of(sea->new_scent | sea->old_scent | 1U << sea->shark, cell);
    for (int cell = 0; cell < CELLS; cell++) {
        int32_t blocked[HEADINGS];
        int32_t stuck = -1;
        int32_t turning = 0;
        for (int heading = HEADINGS - 1; heading >= 0; heading--) {
            blocked[heading] =
                leads_outside[heading][cell] | closed[MARGIN + cell + offset_of(heading)];
            stuck &= blocked[heading];
            turning = (turning + sea->fish[heading][cell]) & blocked[heading];
        }
        for (int heading = HEADINGS - 1; heading >= 0; heading--) {
            turning += sea->fish[heading][cell];
            leaving->fish[heading][MARGIN + cell] = turning & ~blocked[heading];
            turning &= blocked[heading];
            swum->fish[heading][cell] = sea->fish[heading][cell] & stuck;
        }
    }
}

static inline void arrive(const departures *restrict leaving, swum_sea *restrict swum)
{
    for (int cell = 0; cell < CELLS; cell++) {
        int32_t total = 0;
        for (int heading = 0; heading < HEADINGS; heading++) {
            swum->fish[heading][cell] += leaving->fish[heading][MARGIN + cell - offset_of(heading)];
            total += swum->fish[heading][cell];
        }
        swum->total[cell] = total;
    }
}

/* What a step adds to a route's key: its meal, and below that a digit that is higher for an
 * earlier heading. `later` is the number of steps after it. */
static inline int32_t key_of(int32_t meal, int choice, int later)
{
    return meal << RANK_BITS | (LAST_STEP - choice) << later * STEP_BITS;
}

/* The best key of any route. */
static inline int32_t best_route(const int32_t total[CELLS], int shark)
{
    int32_t best = 0;
    for (int i = 0; i < SHARK_HEADINGS; i++) {
        if (leads_outside[step_order[i]][shark])
            continue;
        int first = shark + offset_of(step_order[i]);
        for (int j = 0; j < SHARK_HEADINGS; j++) {
            if (leads_outside[step_order[j]][first])
                continue;
            int second = first + offset_of(step_order[j]);
            int32_t ending = 0;
            for (int k = 0; k < SHARK_HEADINGS; k++) {
                if (leads_outside[step_order[k]][second])
                    continue;
                bool back = offset_of(step_order[k]) == -offset_of(step_order[j]);
                int32_t meal = back ? 0 : total[second + offset_of(step_order[k])];
                ending = SG_MAX(ending, key_of(meal, k, 0));
            }
            best = SG_MAX(best, key_of(total[first], i, 2) + key_of(total[second], j, 1) + ending);
        }
    }
    return best;
}

static inline void hunt(counted_sea *sea, const int32_t total[CELLS])
{
    int32_t key = best_route(total, sea->shark);
    sea->old_scent = sea->new_scent;
    sea->new_scent = 0;
    for (int later = ROUTE_STEPS - 1; later >= 0; later--) {
        sea->shark += offset_of(step_order[LAST_STEP - (key >> later * STEP_BITS & LAST_STEP)]);
        sea->new_scent |= (unsigned)(total[sea->shark] != 0) << sea->shark;
    }
}

/* The planes are the copy already: adds the fish that were not eaten, and returns how many. */
static inline int32_t add_survivors(counted_sea *restrict sea, const swum_sea *restrict swum)
{
    int32_t survivors = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int32_t spared = ~mask_of(sea->new_scent, cell);
        for (int heading = 0; heading < HEADINGS; heading++)
            sea->fish[heading][cell] += swum->fish[heading][cell] & spared;
        survivors += swum->total[cell] & spared;
    }
    return survivors;
}

/* Where the shark and the scent have been since the population last grew. */
typedef struct {
    uint64_t places[MAX_ROUNDS];
    int count;
} lull;

static bool comes_round(lull *seen, const counted_sea *sea)
{
    uint64_t place = ((uint64_t)sea->shark << CELLS | sea->new_scent) << CELLS | sea->old_scent;
    for (int i = 0; i < seen->count; i++)
        if (seen->places[i] == place)
            return true;
    seen->places[seen->count++] = place;
    return false;
}

census SG_TUNED(sg_shark_duplication_census)(const puzzle *in, int limit)
{
    counted_sea sea = {.shark = index_of(in->shark)};
    for (int i = 0; i < in->fish_count; i++)
        sea.fish[in->fish[i].heading][index_of(in->fish[i].at)]++;
    departures leaving = {0};
    lull seen;
    seen.count = 0;
    int count = in->fish_count;
    for (int round = 1; round <= in->rounds; round++) {
        swum_sea swum;
        turn(&sea, &leaving, &swum);
        arrive(&leaving, &swum);
        hunt(&sea, swum.total);
        int32_t growth = add_survivors(&sea, &swum);
        count += growth;
        if (count > limit)
            return (census){round, count};
        if (growth)
            seen.count = 0;
        else if (comes_round(&seen, &sea))
            break;
    }
    return (census){in->rounds, count};
}

static void solve(const void *input, sg_buffer *answer)
{
    SG_APPEND_LINE(answer, SG_TUNED(sg_shark_duplication_census)(input, MAX_POPULATION).population);
}

const sg_solver SG_TUNED(sg_shark_duplication_tuned) = {.solve = solve};
