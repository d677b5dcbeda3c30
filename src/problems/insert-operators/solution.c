/* 14888: choose the operator of each gap in turn, and carry the value so far along. */
#include <limits.h>
#include <stdio.h>

#define MAX_NUMBERS 11

static int count, numbers[MAX_NUMBERS];
static int unused[4]; /* of +, -, * and / */
static int largest = INT_MIN, smallest = INT_MAX;

/* Division in C already drops the fraction toward zero. */
static int apply(int value, int kind, int number)
{
    switch (kind) {
    case 0:
        return value + number;
    case 1:
        return value - number;
    case 2:
        return value * number;
    default:
        return value / number;
    }
}

static void search(int next, int value)
{
    if (next == count) {
        if (value > largest)
            largest = value;
        if (value < smallest)
            smallest = value;
        return;
    }
    for (int kind = 0; kind < 4; kind++) {
        if (unused[kind] == 0)
            continue;
        unused[kind]--;
        search(next + 1, apply(value, kind, numbers[next]));
        unused[kind]++;
    }
}

int main(void)
{
    if (scanf("%d", &count) != 1)
        return 1;
    for (int i = 0; i < count; i++)
        if (scanf("%d", &numbers[i]) != 1)
            return 1;
    for (int kind = 0; kind < 4; kind++)
        if (scanf("%d", &unused[kind]) != 1)
            return 1;
    search(1, numbers[0]);
    printf("%d\n%d\n", largest, smallest);
    return 0;
}
