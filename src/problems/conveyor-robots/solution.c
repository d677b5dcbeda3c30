/* 20055, robots on a conveyor belt: play each step as the rules give it. */
#include <stdio.h>

#define MAX_N 100

static int n, k;
static int durability[2 * MAX_N]; /* by position, from 0 */
static int robot[MAX_N];          /* robots are only ever on top */
static int worn;                  /* cells with durability 0 */

static void wear(int position)
{
    durability[position]--;
    if (durability[position] == 0)
        worn++;
}

static void turn(void)
{
    int last = durability[2 * n - 1];
    for (int i = 2 * n - 1; i > 0; i--)
        durability[i] = durability[i - 1];
    durability[0] = last;

    for (int i = n - 1; i > 0; i--)
        robot[i] = robot[i - 1];
    robot[0] = 0;
    robot[n - 1] = 0; /* a robot carried to the end gets off at once */
}

/* Robots never overtake, so the one that got on earliest is nearest to the end. */
static void walk(void)
{
    for (int i = n - 2; i >= 0; i--) {
        if (robot[i] && !robot[i + 1] && durability[i + 1] >= 1) {
            robot[i] = 0;
            robot[i + 1] = 1;
            wear(i + 1);
        }
    }
    robot[n - 1] = 0; /* so does a robot that walks to the end */
}

static void load(void)
{
    if (durability[0] >= 1) {
        robot[0] = 1;
        wear(0);
    }
}

int main(void)
{
    if (scanf("%d %d", &n, &k) != 2)
        return 1;
    for (int i = 0; i < 2 * n; i++)
        if (scanf("%d", &durability[i]) != 1)
            return 1;

    int step = 0;
    while (worn < k) {
        step++;
        turn();
        walk();
        load();
    }
    printf("%d\n", step);
    return 0;
}
