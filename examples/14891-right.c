/* A right solution to 14891. The teeth stay put, and each gear remembers which one is on top. */
#include <stdio.h>

static char teeth[4][9];
static int top[4];

static char tooth(int gear, int clockwise_from_top)
{
    return teeth[gear][(top[gear] + clockwise_from_top) % 8];
}

/* Turns its neighbours first, while its own teeth are still where they were. */
static void turn(int gear, int direction, int from)
{
    if (gear > 0 && from != gear - 1 && tooth(gear - 1, 2) != tooth(gear, 6))
        turn(gear - 1, -direction, gear);
    if (gear < 3 && from != gear + 1 && tooth(gear, 2) != tooth(gear + 1, 6))
        turn(gear + 1, -direction, gear);
    top[gear] = (top[gear] - direction + 8) % 8;
}

int main(void)
{
    int commands, gear, direction;
    if (scanf("%8s %8s %8s %8s %d", teeth[0], teeth[1], teeth[2], teeth[3], &commands) != 5)
        return 1;
    while (commands-- && scanf("%d %d", &gear, &direction) == 2)
        turn(gear - 1, direction, gear - 1);

    int score = 0;
    for (gear = 0; gear < 4; gear++)
        score |= (tooth(gear, 0) - '0') << gear;
    printf("%d\n", score);
    return 0;
}
