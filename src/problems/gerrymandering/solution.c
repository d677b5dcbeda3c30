/* 17779: try every x, y, d1 and d2. In each row, district 5 is one stretch of columns: what lies
 * left of it is 1 or 3, and what lies right of it is 2 or 4. */
#include <limits.h>
#include <stdio.h>

#define MAX_N 20

/* before[r][c] is the people in columns 1 to c of row r. */
static int n, before[MAX_N + 1][MAX_N + 1];

static int difference(int x, int y, int d1, int d2)
{
    int people[6] = {0};
    for (int r = 1; r <= n; r++) {
        /* District 5 has the columns from `first` to `last`: none above it or below it. */
        int first, last;
        if (r < x) {
            first = y + 1;
            last = y;
        } else if (r > x + d1 + d2) {
            first = y - d1 + d2;
            last = first - 1;
        } else {
            int down = r - x;
            first = down <= d1 ? y - down : y - d1 + (down - d1);
            last = down <= d2 ? y + down : y + d2 - (down - d2);
        }
        people[r < x + d1 ? 1 : 3] += before[r][first - 1];
        people[5] += before[r][last] - before[r][first - 1];
        people[r <= x + d2 ? 2 : 4] += before[r][n] - before[r][last];
    }
    int most = people[1], fewest = people[1];
    for (int d = 2; d <= 5; d++) {
        if (people[d] > most)
            most = people[d];
        if (people[d] < fewest)
            fewest = people[d];
    }
    return most - fewest;
}

int main(void)
{
    if (scanf("%d", &n) != 1)
        return 1;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            int people;
            if (scanf("%d", &people) != 1)
                return 1;
            before[r][c] = before[r][c - 1] + people;
        }

    int best = INT_MAX;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            for (int d1 = 1; y - d1 >= 1; d1++)
                for (int d2 = 1; x + d1 + d2 <= n && y + d2 <= n; d2++) {
                    int gap = difference(x, y, d1, d2);
                    if (gap < best)
                        best = gap;
                }
    printf("%d\n", best);
    return 0;
}
