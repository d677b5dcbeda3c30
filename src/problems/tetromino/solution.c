/* 14500: every piece but the T is a path of four cells, and a T is a cell with three neighbours. */
#include <stdio.h>

#define MAX_SIDE 500

static const int row_step[4] = {-1, 0, 1, 0};
static const int column_step[4] = {0, 1, 0, -1};

static int rows, columns;
static int sheet[MAX_SIDE][MAX_SIDE];
static int best;

static int inside(int r, int c)
{
    return r >= 0 && r < rows && c >= 0 && c < columns;
}

/* A path this short can only meet itself by stepping straight back, in the direction `back`. */
static void walk(int r, int c, int back, int length, int sum)
{
    sum += sheet[r][c];
    if (length == 4) {
        if (sum > best)
            best = sum;
        return;
    }
    for (int d = 0; d < 4; d++) {
        int nr = r + row_step[d], nc = c + column_step[d];
        if (d != back && inside(nr, nc))
            walk(nr, nc, (d + 2) % 4, length + 1, sum);
    }
}

static void try_t(int r, int c, int left_out)
{
    int sum = sheet[r][c];
    for (int d = 0; d < 4; d++) {
        int nr = r + row_step[d], nc = c + column_step[d];
        if (d == left_out)
            continue;
        if (!inside(nr, nc))
            return;
        sum += sheet[nr][nc];
    }
    if (sum > best)
        best = sum;
}

int main(void)
{
    if (scanf("%d %d", &rows, &columns) != 2)
        return 1;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (scanf("%d", &sheet[r][c]) != 1)
                return 1;

    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            walk(r, c, -1, 1, 0);
            for (int left_out = 0; left_out < 4; left_out++)
                try_t(r, c, left_out);
        }
    printf("%d\n", best);
    return 0;
}
