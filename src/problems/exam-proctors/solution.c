/* 13458: one chief a room, and the rest divided among assistants, rounding up. */
#include <stdio.h>

#define MAX_ROOMS 1000000

static int candidates[MAX_ROOMS];

int main(void)
{
    int n, b, c;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &candidates[i]) != 1)
            return 1;
    if (scanf("%d %d", &b, &c) != 2)
        return 1;

    /* A million rooms can each need a million proctors, which no int holds. */
    long long total = 0;
    for (int i = 0; i < n; i++) {
        int rest = candidates[i] - b;
        total += 1;
        if (rest > 0)
            total += (rest + c - 1) / c;
    }
    printf("%lld\n", total);
    return 0;
}
