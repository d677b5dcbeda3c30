/* 20058: turn into a second grid, melt back into the first, and then measure the pieces. */
#include <stdbool.h>
#include <stdio.h>

#define MAX_SIDE 64

static const int row_step[4] = {-1, 1, 0, 0};
static const int column_step[4] = {0, 0, -1, 1};

static int side;
static int ice[MAX_SIDE][MAX_SIDE];
static int turned[MAX_SIDE][MAX_SIDE];

static bool inside(int row, int column)
{
    return row >= 0 && row < side && column >= 0 && column < side;
}

static void turn(int block)
{
    for (int top = 0; top < side; top += block)
        for (int left = 0; left < side; left += block)
            for (int i = 0; i < block; i++)
                for (int j = 0; j < block; j++)
                    turned[top + j][left + block - 1 - i] = ice[top + i][left + j];
}

/* Reads only `turned`, so that all cells melt at once. */
static void melt(void)
{
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            int icy = 0;
            for (int d = 0; d < 4; d++) {
                int row = r + row_step[d], column = c + column_step[d];
                if (inside(row, column) && turned[row][column] > 0)
                    icy++;
            }
            ice[r][c] = turned[r][c];
            if (ice[r][c] > 0 && icy < 3)
                ice[r][c]--;
        }
    }
}

/* Erases the piece that holds this cell, and returns how many cells it had. */
static int erase_piece(int row, int column)
{
    if (!inside(row, column) || ice[row][column] == 0)
        return 0;
    ice[row][column] = 0;
    int size = 1;
    for (int d = 0; d < 4; d++)
        size += erase_piece(row + row_step[d], column + column_step[d]);
    return size;
}

int main(void)
{
    int order, storms;
    if (scanf("%d %d", &order, &storms) != 2)
        return 1;
    side = 1 << order;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++)
            if (scanf("%d", &ice[r][c]) != 1)
                return 1;
    for (int i = 0; i < storms; i++) {
        int level;
        if (scanf("%d", &level) != 1)
            return 1;
        turn(1 << level);
        melt();
    }

    int total = 0, largest = 0;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++)
            total += ice[r][c];
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            int size = erase_piece(r, c);
            if (size > largest)
                largest = size;
        }
    }
    printf("%d\n%d\n", total, largest);
    return 0;
}
