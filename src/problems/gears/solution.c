/* 14891: decide which gears turn first, and only then turn them. */
#include <stdio.h>

#define GEARS 4
#define TEETH 8
#define RIGHT_TOOTH 2
#define LEFT_TOOTH 6

/* teeth[g][t] is '0' or '1', clockwise from twelve o'clock. One more for the string's end. */
static char teeth[GEARS][TEETH + 1];

/* direction: 1 is clockwise, -1 counter-clockwise, and 0 leaves the gear alone. */
static void rotate(int gear, int direction)
{
    char before[TEETH];
    for (int t = 0; t < TEETH; t++)
        before[t] = teeth[gear][t];
    for (int t = 0; t < TEETH; t++)
        teeth[gear][(t + direction + TEETH) % TEETH] = before[t];
}

static void command(int gear, int direction)
{
    int turn[GEARS] = {0};
    turn[gear] = direction;
    /* A gear that stands still has turn 0, so those beyond it get 0 too. */
    for (int g = gear - 1; g >= 0; g--)
        if (teeth[g][RIGHT_TOOTH] != teeth[g + 1][LEFT_TOOTH])
            turn[g] = -turn[g + 1];
    for (int g = gear + 1; g < GEARS; g++)
        if (teeth[g - 1][RIGHT_TOOTH] != teeth[g][LEFT_TOOTH])
            turn[g] = -turn[g - 1];
    for (int g = 0; g < GEARS; g++)
        rotate(g, turn[g]);
}

int main(void)
{
    for (int g = 0; g < GEARS; g++)
        if (scanf("%8s", teeth[g]) != 1)
            return 1;
    int count;
    if (scanf("%d", &count) != 1)
        return 1;
    for (int i = 0; i < count; i++) {
        int gear, direction;
        if (scanf("%d %d", &gear, &direction) != 2)
            return 1;
        command(gear - 1, direction);
    }

    int score = 0;
    for (int g = 0; g < GEARS; g++)
        if (teeth[g][0] == '1')
            score += 1 << g;
    printf("%d\n", score);
    return 0;
}
