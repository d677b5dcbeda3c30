/* 15685: list each curve's directions, mark the points that it visits, and count the squares. */
#include <stdbool.h>
#include <stdio.h>

#define LAST 100
#define MAX_STEPS 1024

static bool marked[LAST + 1][LAST + 1];

static void draw(int x, int y, int direction, int generation)
{
    static const int dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};
    int steps[MAX_STEPS];
    int count = 0;
    steps[count++] = direction;
    /* The turned copy is walked from the end, so it takes the steps so far backwards. */
    for (int g = 0; g < generation; g++)
        for (int i = count - 1; i >= 0; i--)
            steps[count++] = (steps[i] + 1) % 4;

    marked[y][x] = true;
    for (int i = 0; i < count; i++) {
        x += dx[steps[i]];
        y += dy[steps[i]];
        marked[y][x] = true;
    }
}

int main(void)
{
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++) {
        int x, y, direction, generation;
        if (scanf("%d %d %d %d", &x, &y, &direction, &generation) != 4)
            return 1;
        draw(x, y, direction, generation);
    }

    int squares = 0;
    for (int y = 0; y < LAST; y++)
        for (int x = 0; x < LAST; x++)
            if (marked[y][x] && marked[y][x + 1] && marked[y + 1][x] && marked[y + 1][x + 1])
                squares++;
    printf("%d\n", squares);
    return 0;
}
