/* 21610: keep the clouds as a grid of flags, and finish each phase before the next begins. */
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 50

/* Clockwise from left. The input's direction 1 is index 0, and the odd indices are diagonal. */
static const int row_step[8] = {0, -1, -1, -1, 0, 1, 1, 1};
static const int column_step[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

static int n;
static int water[MAX_SIDE][MAX_SIDE];
static int cloud[MAX_SIDE][MAX_SIDE];
static int rained[MAX_SIDE][MAX_SIDE];

/* In C, % of a negative number is negative. */
static int wrap(int line)
{
    return (line % n + n) % n;
}

static void drift_and_rain(int direction, int distance)
{
    memset(rained, 0, sizeof rained);
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (!cloud[row][column])
                continue;
            int to_row = wrap(row + row_step[direction] * distance);
            int to_column = wrap(column + column_step[direction] * distance);
            water[to_row][to_column]++;
            rained[to_row][to_column] = 1;
        }
    }
}

static int wet_diagonals(int row, int column)
{
    int count = 0;
    for (int direction = 1; direction < 8; direction += 2) {
        int r = row + row_step[direction];
        int c = column + column_step[direction];
        if (r >= 0 && r < n && c >= 0 && c < n && water[r][c] > 0)
            count++;
    }
    return count;
}

/* Only baskets that are already wet gain water, so the order does not matter. */
static void copy_water(void)
{
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (rained[row][column])
                water[row][column] += wet_diagonals(row, column);
}

static void form_clouds(void)
{
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            cloud[row][column] = water[row][column] >= 2 && !rained[row][column];
            if (cloud[row][column])
                water[row][column] -= 2;
        }
    }
}

int main(void)
{
    int moves;
    if (scanf("%d %d", &n, &moves) != 2)
        return 1;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (scanf("%d", &water[row][column]) != 1)
                return 1;
    cloud[n - 2][0] = cloud[n - 2][1] = cloud[n - 1][0] = cloud[n - 1][1] = 1;

    for (int i = 0; i < moves; i++) {
        int direction, distance;
        if (scanf("%d %d", &direction, &distance) != 2)
            return 1;
        drift_and_rain(direction - 1, distance);
        copy_water();
        form_clouds();
    }

    int total = 0;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            total += water[row][column];
    printf("%d\n", total);
    return 0;
}
