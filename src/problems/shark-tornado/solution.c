/* 20057: walk the spiral, and turn one table of shares to the direction of each step. */
#include <stdio.h>

#define MAX_SIDE 499
#define SHARES 9

/* Left, down, right and up: each is a left turn from the one before. */
static const int row_step[4] = {0, 1, 0, -1};
static const int column_step[4] = {-1, 0, 1, 0};

/* How far ahead of the scattered cell a share lands, how far to the side, and its percentage. */
static const int shares[SHARES][3] = {{2, 0, 5}, {1, 1, 10}, {1, -1, 10}, {0, 1, 7},  {0, -1, 7},
                                      {0, 2, 2}, {0, -2, 2}, {-1, 1, 1},  {-1, -1, 1}};

static int side;
static int sand[MAX_SIDE][MAX_SIDE];
static int lost;

static void drop(int row, int column, int amount)
{
    if (row >= 0 && row < side && column >= 0 && column < side)
        sand[row][column] += amount;
    else
        lost += amount;
}

static void scatter(int row, int column, int d)
{
    int heap = sand[row][column];
    int rest = heap;
    int across = (d + 1) % 4;
    sand[row][column] = 0;
    for (int i = 0; i < SHARES; i++) {
        int amount = heap * shares[i][2] / 100;
        drop(row + shares[i][0] * row_step[d] + shares[i][1] * row_step[across],
             column + shares[i][0] * column_step[d] + shares[i][1] * column_step[across], amount);
        rest -= amount;
    }
    drop(row + row_step[d], column + column_step[d], rest);
}

int main(void)
{
    if (scanf("%d", &side) != 1)
        return 1;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++)
            if (scanf("%d", &sand[r][c]) != 1)
                return 1;

    int row = side / 2, column = side / 2;
    int steps_left = side * side - 1;
    /* The legs are 1, 1, 2, 2, 3, 3... cells long, and the last is cut short. */
    for (int leg = 0; steps_left > 0; leg++) {
        int d = leg % 4;
        for (int i = 0; i < leg / 2 + 1 && steps_left > 0; i++, steps_left--) {
            row += row_step[d];
            column += column_step[d];
            scatter(row, column, d);
        }
    }
    printf("%d\n", lost);
    return 0;
}
