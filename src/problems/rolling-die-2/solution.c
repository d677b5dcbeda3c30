/* 23288: keep three faces of the die, since opposite faces add up to 7, and count each region by
 * depth-first search. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 20

/* Clockwise: east, south, west, north. */
static const int row_step[] = {0, 1, 0, -1}, column_step[] = {1, 0, -1, 0};
static int n, m, map[MAX_SIDE][MAX_SIDE];
static bool seen[MAX_SIDE][MAX_SIDE];
static int bottom = 6, east = 3, south = 5;

static bool inside(int r, int c)
{
    return r >= 0 && r < n && c >= 0 && c < m;
}

static int region_size(int r, int c, int number)
{
    if (!inside(r, c) || seen[r][c] || map[r][c] != number)
        return 0;
    seen[r][c] = true;
    int size = 1;
    for (int d = 0; d < 4; d++)
        size += region_size(r + row_step[d], c + column_step[d], number);
    return size;
}

static void roll(int heading)
{
    int *side = heading % 2 == 0 ? &east : &south;
    int old_bottom = bottom;
    if (heading < 2) {
        bottom = *side;
        *side = 7 - old_bottom;
    } else {
        bottom = 7 - *side;
        *side = old_bottom;
    }
}

int main(void)
{
    int k;
    if (scanf("%d %d %d", &n, &m, &k) != 3)
        return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (scanf("%d", &map[r][c]) != 1)
                return 1;

    int r = 0, c = 0, heading = 0, score = 0;
    for (int move = 0; move < k; move++) {
        if (!inside(r + row_step[heading], c + column_step[heading]))
            heading = (heading + 2) % 4;
        r += row_step[heading];
        c += column_step[heading];
        roll(heading);
        memset(seen, 0, sizeof seen);
        score += map[r][c] * region_size(r, c, map[r][c]);
        if (bottom > map[r][c])
            heading = (heading + 1) % 4;
        else if (bottom < map[r][c])
            heading = (heading + 3) % 4;
    }
    printf("%d\n", score);
    return 0;
}
