/* 14501: from the last day backwards, each day's job is either taken or passed up. */
#include <stdio.h>

#define MAX_DAYS 15

static int length[MAX_DAYS], pay[MAX_DAYS];
/* The most that can be earned from each day on, counting days from 0. */
static int best[MAX_DAYS + 1];

int main(void)
{
    int days;
    if (scanf("%d", &days) != 1)
        return 1;
    for (int day = 0; day < days; day++)
        if (scanf("%d %d", &length[day], &pay[day]) != 2)
            return 1;

    for (int day = days - 1; day >= 0; day--) {
        int next = day + length[day];
        best[day] = best[day + 1];
        if (next <= days && pay[day] + best[next] > best[day])
            best[day] = pay[day] + best[next];
    }
    printf("%d\n", best[0]);
    return 0;
}
