/* 16236: one breadth-first search a meal, and then a scan in reading order for the nearest prey. */
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 20
#define UNREACHED (-1)

typedef struct {
    int row, column;
} Cell;

static int n;
static int fish[MAX_SIDE][MAX_SIDE];
static int distance[MAX_SIDE][MAX_SIDE];

static void measure_distances(Cell shark, int size)
{
    static const int row_step[4] = {-1, 0, 0, 1};
    static const int column_step[4] = {0, -1, 1, 0};
    Cell queue[MAX_SIDE * MAX_SIDE];
    int head = 0, tail = 0;
    memset(distance, UNREACHED, sizeof distance);
    distance[shark.row][shark.column] = 0;
    queue[tail++] = shark;
    while (head < tail) {
        Cell from = queue[head++];
        for (int way = 0; way < 4; way++) {
            int row = from.row + row_step[way];
            int column = from.column + column_step[way];
            if (row < 0 || row >= n || column < 0 || column >= n)
                continue;
            if (distance[row][column] != UNREACHED || fish[row][column] > size)
                continue;
            distance[row][column] = distance[from.row][from.column] + 1;
            queue[tail++] = (Cell){row, column};
        }
    }
}

/* Returns the distance to the prey, or UNREACHED. Only a strictly nearer fish replaces an earlier
 * one, so a tie goes to the topmost and then the leftmost. */
static int choose_prey(int size, Cell *prey)
{
    int nearest = UNREACHED;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            int edible = fish[row][column] > 0 && fish[row][column] < size;
            if (!edible || distance[row][column] == UNREACHED)
                continue;
            if (nearest == UNREACHED || distance[row][column] < nearest) {
                nearest = distance[row][column];
                *prey = (Cell){row, column};
            }
        }
    }
    return nearest;
}

int main(void)
{
    Cell shark = {0, 0};
    if (scanf("%d", &n) != 1)
        return 1;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (scanf("%d", &fish[row][column]) != 1)
                return 1;
            if (fish[row][column] == 9) {
                shark = (Cell){row, column};
                fish[row][column] = 0;
            }
        }
    }

    int size = 2, eaten = 0, seconds = 0;
    for (;;) {
        measure_distances(shark, size);
        int nearest = choose_prey(size, &shark);
        if (nearest == UNREACHED)
            break;
        seconds += nearest;
        fish[shark.row][shark.column] = 0;
        if (++eaten == size) {
            size++;
            eaten = 0;
        }
    }
    printf("%d\n", seconds);
    return 0;
}
