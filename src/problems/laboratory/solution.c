/* 14502: try every three empty cells, and spread the viruses on a copy of the map. */
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 8

enum { EMPTY, WALL, VIRUS };

static const int row_step[4] = {-1, 0, 1, 0};
static const int column_step[4] = {0, 1, 0, -1};

static int rows, columns;
static int lab[MAX_SIDE][MAX_SIDE], after[MAX_SIDE][MAX_SIDE];
static int best;

static void spread(int r, int c)
{
    for (int d = 0; d < 4; d++) {
        int nr = r + row_step[d], nc = c + column_step[d];
        if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && after[nr][nc] == EMPTY) {
            after[nr][nc] = VIRUS;
            spread(nr, nc);
        }
    }
}

static int count_safe(void)
{
    memcpy(after, lab, sizeof lab);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (lab[r][c] == VIRUS)
                spread(r, c);
    int safe = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            safe += after[r][c] == EMPTY;
    return safe;
}

/* Cells are numbered in reading order, so that each set of walls is built once. */
static void build(int walls, int first)
{
    if (walls == 3) {
        int safe = count_safe();
        if (safe > best)
            best = safe;
        return;
    }
    for (int cell = first; cell < rows * columns; cell++) {
        int r = cell / columns, c = cell % columns;
        if (lab[r][c] != EMPTY)
            continue;
        lab[r][c] = WALL;
        build(walls + 1, cell + 1);
        lab[r][c] = EMPTY;
    }
}

int main(void)
{
    if (scanf("%d %d", &rows, &columns) != 2)
        return 1;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (scanf("%d", &lab[r][c]) != 1)
                return 1;
    build(0, 0);
    printf("%d\n", best);
    return 0;
}
