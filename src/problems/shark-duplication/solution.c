/* 23290, Wizard Shark and Duplication.
 *
 * Fish that share a cell and a heading do the same thing, so we keep only their number: 128
 * counts instead of up to a million fish. Rows, columns and headings count from 0 here. */
#include <stdio.h>
#include <string.h>

enum { SIDE = 4, HEADINGS = 8, STEPS = 3 };

/* Left, then clockwise. */
static const int fish_dr[HEADINGS] = {0, -1, -1, -1, 0, 1, 1, 1};
static const int fish_dc[HEADINGS] = {-1, -1, 0, 1, 1, 1, 0, -1};
/* Up, left, down, right: the order that settles ties. */
static const int shark_dr[4] = {-1, 0, 1, 0};
static const int shark_dc[4] = {0, -1, 0, 1};

static int fish[SIDE][SIDE][HEADINGS];
static int swum[SIDE][SIDE][HEADINGS]; /* the fish after swimming; `fish` is then the copy */
static int scent[SIDE][SIDE];          /* how many more fades it lasts */
static int shark_r, shark_c;

static int entered[SIDE][SIDE]; /* how often the route being tried enters each cell */
static int route[STEPS], best_route[STEPS], best_meal;

static int inside(int r, int c)
{
    return r >= 0 && r < SIDE && c >= 0 && c < SIDE;
}

static int count_in(int grid[SIDE][SIDE][HEADINGS], int r, int c)
{
    int count = 0;
    for (int d = 0; d < HEADINGS; d++)
        count += grid[r][c][d];
    return count;
}

static void swim_group(int r, int c, int d)
{
    for (int turns = 0; turns < HEADINGS; turns++) {
        int nd = (d - turns + HEADINGS) % HEADINGS;
        int nr = r + fish_dr[nd], nc = c + fish_dc[nd];
        if (inside(nr, nc) && scent[nr][nc] == 0 && !(nr == shark_r && nc == shark_c)) {
            swum[nr][nc][nd] += fish[r][c][d];
            return;
        }
    }
    swum[r][c][d] += fish[r][c][d]; /* no way out */
}

/* Into a second grid, so that no fish swims twice. */
static void swim(void)
{
    memset(swum, 0, sizeof swum);
    for (int r = 0; r < SIDE; r++)
        for (int c = 0; c < SIDE; c++)
            for (int d = 0; d < HEADINGS; d++)
                swim_group(r, c, d);
}

/* Routes come in dictionary order, so only a strictly better one replaces the best. */
static void search(int r, int c, int step, int meal)
{
    if (step == STEPS) {
        if (meal > best_meal) {
            best_meal = meal;
            memcpy(best_route, route, sizeof route);
        }
        return;
    }
    for (int d = 0; d < 4; d++) {
        int nr = r + shark_dr[d], nc = c + shark_dc[d];
        if (!inside(nr, nc))
            continue;
        int gain = entered[nr][nc] ? 0 : count_in(swum, nr, nc);
        route[step] = d;
        entered[nr][nc]++;
        search(nr, nc, step + 1, meal + gain);
        entered[nr][nc]--;
    }
}

static void hunt(void)
{
    best_meal = -1; /* a route that eats nothing still counts */
    search(shark_r, shark_c, 0, 0);
    for (int step = 0; step < STEPS; step++) {
        shark_r += shark_dr[best_route[step]];
        shark_c += shark_dc[best_route[step]];
        if (count_in(swum, shark_r, shark_c) > 0) {
            memset(swum[shark_r][shark_c], 0, sizeof swum[shark_r][shark_c]);
            scent[shark_r][shark_c] = 3; /* this round's fade, and two more */
        }
    }
}

static void fade_and_appear(void)
{
    for (int r = 0; r < SIDE; r++) {
        for (int c = 0; c < SIDE; c++) {
            if (scent[r][c] > 0)
                scent[r][c]--;
            for (int d = 0; d < HEADINGS; d++)
                fish[r][c][d] += swum[r][c][d];
        }
    }
}

int main(void)
{
    int fish_count, rounds;
    if (scanf("%d %d", &fish_count, &rounds) != 2)
        return 1;
    for (int i = 0; i < fish_count; i++) {
        int r, c, d;
        if (scanf("%d %d %d", &r, &c, &d) != 3)
            return 1;
        fish[r - 1][c - 1][d - 1]++;
    }
    if (scanf("%d %d", &shark_r, &shark_c) != 2)
        return 1;
    shark_r--;
    shark_c--;

    for (int round = 0; round < rounds; round++) {
        swim();
        hunt();
        fade_and_appear();
    }

    int total = 0;
    for (int r = 0; r < SIDE; r++)
        for (int c = 0; c < SIDE; c++)
            total += count_in(fish, r, c);
    printf("%d\n", total);
    return 0;
}
