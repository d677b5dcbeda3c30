/* 14499: name the die's faces by where they point. A roll passes four of them round. */
#include <stdio.h>

#define MAX_SIDE 20

enum { TOP, BOTTOM, EAST, WEST, NORTH, SOUTH, FACES };

static int map[MAX_SIDE][MAX_SIDE];
static int die[FACES];

/* For commands 1 to 4: the step, the face that leads, and the face behind. */
static const int row_step[] = {0, 0, -1, 1};
static const int column_step[] = {1, -1, 0, 0};
static const int front[] = {EAST, WEST, NORTH, SOUTH};
static const int back[] = {WEST, EAST, SOUTH, NORTH};

static void roll(int way)
{
    int old_top = die[TOP];
    die[TOP] = die[back[way]];
    die[back[way]] = die[BOTTOM];
    die[BOTTOM] = die[front[way]];
    die[front[way]] = old_top;
}

static void copy(int row, int column)
{
    if (map[row][column] == 0) {
        map[row][column] = die[BOTTOM];
    } else {
        die[BOTTOM] = map[row][column];
        map[row][column] = 0;
    }
}

int main(void)
{
    int rows, columns, row, column, count;
    if (scanf("%d %d %d %d %d", &rows, &columns, &row, &column, &count) != 5)
        return 1;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (scanf("%d", &map[r][c]) != 1)
                return 1;

    for (int i = 0; i < count; i++) {
        int command;
        if (scanf("%d", &command) != 1)
            return 1;
        int way = command - 1;
        int next_row = row + row_step[way];
        int next_column = column + column_step[way];
        /* Check before changing anything: an ignored command leaves no trace. */
        if (next_row < 0 || next_row >= rows || next_column < 0 || next_column >= columns)
            continue;
        row = next_row;
        column = next_column;
        roll(way);
        copy(row, column);
        printf("%d\n", die[TOP]);
    }
    return 0;
}
