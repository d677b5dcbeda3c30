/* 15686: try every combination of M shops, and add up each house's distance to the nearest. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_HOUSES 100
#define MAX_SHOPS 13

typedef struct {
    int row, column;
} place;

static place houses[MAX_HOUSES], shops[MAX_SHOPS], kept[MAX_SHOPS];
static int house_count, shop_count, m;
static int best = INT_MAX;

static int cost(void)
{
    int total = 0;
    for (int h = 0; h < house_count; h++) {
        int nearest = INT_MAX;
        for (int k = 0; k < m; k++) {
            int distance =
                abs(houses[h].row - kept[k].row) + abs(houses[h].column - kept[k].column);
            if (distance < nearest)
                nearest = distance;
        }
        total += nearest;
    }
    return total;
}

/* Only shops from `first` on may be added, so no combination comes up twice. */
static void choose(int count, int first)
{
    if (count == m) {
        int total = cost();
        if (total < best)
            best = total;
        return;
    }
    for (int s = first; s < shop_count; s++) {
        kept[count] = shops[s];
        choose(count + 1, s + 1);
    }
}

int main(void)
{
    int n;
    if (scanf("%d %d", &n, &m) != 2)
        return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int value;
            if (scanf("%d", &value) != 1)
                return 1;
            if (value == 1)
                houses[house_count++] = (place){r, c};
            if (value == 2)
                shops[shop_count++] = (place){r, c};
        }
    choose(0, 0);
    printf("%d\n", best);
    return 0;
}
