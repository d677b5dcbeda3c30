/* 21611: unwind the spiral into one array. Only the smash needs the grid. */
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 49
#define MAX_CELLS (MAX_SIDE * MAX_SIDE)

static int side, last; /* the last cell's number */
static int number[MAX_SIDE][MAX_SIDE];
static int beads[MAX_CELLS + 1]; /* by cell number; always 0 past the last */
static int score;

static void number_cells(void)
{
    static const int row_step[4] = {0, 1, 0, -1}, column_step[4] = {-1, 0, 1, 0};
    int r = side / 2, c = side / 2, next = 1;
    for (int leg = 0; next <= last; leg++)
        for (int i = 0; i <= leg / 2 && next <= last; i++) {
            r += row_step[leg % 4];
            c += column_step[leg % 4];
            number[r][c] = next++;
        }
}

static void slide(void)
{
    int next = 1;
    for (int i = 1; i <= last; i++) {
        int bead = beads[i];
        beads[i] = 0;
        if (bead != 0)
            beads[next++] = bead;
    }
}

static int run_end(int first)
{
    int end = first;
    while (beads[end] == beads[first])
        end++;
    return end;
}

static int explode(void)
{
    int exploded = 0;
    for (int first = 1, end; beads[first] != 0; first = end) {
        end = run_end(first);
        if (end - first >= 4) {
            exploded = 1;
            for (int i = first; i < end; i++) {
                score += beads[i];
                beads[i] = 0;
            }
        }
    }
    return exploded;
}

/* The number of cells is even, so a pair fits whole or not at all. */
static void regroup(void)
{
    int grouped[MAX_CELLS + 1] = {0}, next = 1;
    for (int first = 1; beads[first] != 0 && next < last; first = run_end(first)) {
        grouped[next++] = run_end(first) - first;
        grouped[next++] = beads[first];
    }
    memcpy(beads, grouped, sizeof beads);
}

int main(void)
{
    static const int row_step[4] = {-1, 1, 0, 0}, column_step[4] = {0, 0, -1, 1};
    int casts;
    if (scanf("%d %d", &side, &casts) != 2)
        return 1;
    last = side * side - 1;
    number_cells();
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++)
            if (scanf("%d", &beads[number[r][c]]) != 1)
                return 1;

    for (int cast = 0; cast < casts; cast++) {
        int d, s;
        if (scanf("%d %d", &d, &s) != 2)
            return 1;
        for (int k = 1; k <= s; k++)
            beads[number[side / 2 + k * row_step[d - 1]][side / 2 + k * column_step[d - 1]]] = 0;
        slide();
        while (explode())
            slide();
        regroup();
    }
    printf("%d\n", score);
    return 0;
}
