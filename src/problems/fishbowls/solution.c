/* 23291: each place on the floor is a stack of bowls, and lifted bowls are pushed onto other
 * stacks. */
#include <stdio.h>

#define MAX_BOWLS 100
#define MAX_HEIGHT 10

static int count;
static int stack[MAX_BOWLS][MAX_HEIGHT], height[MAX_BOWLS];

static void push(int place, int fish)
{
    stack[place][height[place]++] = fish;
}

/* The smallest count if sign is 1, and the largest if it is -1. */
static int extreme(int sign)
{
    int best = stack[0][0];
    for (int i = 1; i < count; i++)
        if (sign * stack[i][0] < sign * best)
            best = stack[i][0];
    return best;
}

static void add_fish(void)
{
    int fewest = extreme(1);
    for (int i = 0; i < count; i++)
        if (stack[i][0] == fewest)
            stack[i][0]++;
}

/* The lifted stacks are those from `first` to before `end`. */
static void roll(void)
{
    int first = 0, end = 1;
    while (end + height[first] <= count) {
        int tall = height[first];
        for (int place = end - 1; place >= first; place--) {
            for (int level = 0; level < tall; level++)
                push(end + level, stack[place][level]);
            height[place] = 0;
        }
        first = end;
        end += tall;
    }
}

static void fold(int first)
{
    for (int left = first, right = count - 1; left < right; left++, right--)
        while (height[left] > 0)
            push(right, stack[left][--height[left]]);
}

static void share(void)
{
    int change[MAX_BOWLS][MAX_HEIGHT] = {{0}};
    for (int place = 0; place < count; place++)
        for (int level = 0; level < height[place]; level++)
            for (int up = 0; up < 2; up++) {
                int other = place + 1 - up, other_level = level + up;
                if (other == count || other_level >= height[other])
                    continue;
                /* Division in C is toward zero, so this serves either direction. */
                int given = (stack[place][level] - stack[other][other_level]) / 5;
                change[place][level] -= given;
                change[other][other_level] += given;
            }
    for (int place = 0; place < count; place++)
        for (int level = 0; level < height[place]; level++)
            stack[place][level] += change[place][level];
}

static void flatten(void)
{
    int row[MAX_BOWLS], next = 0;
    for (int place = 0; place < count; place++)
        for (int level = 0; level < height[place]; level++)
            row[next++] = stack[place][level];
    for (int place = 0; place < next; place++) {
        stack[place][0] = row[place];
        height[place] = 1;
    }
}

int main(void)
{
    int allowed;
    if (scanf("%d %d", &count, &allowed) != 2)
        return 1;
    for (int i = 0; i < count; i++) {
        int fish;
        if (scanf("%d", &fish) != 1)
            return 1;
        push(i, fish);
    }

    int tidyings = 0;
    while (extreme(-1) - extreme(1) > allowed) {
        add_fish();
        roll();
        share();
        flatten();
        fold(0);
        fold(count / 2);
        share();
        flatten();
        tidyings++;
    }
    printf("%d\n", tidyings);
    return 0;
}
