/* 19236: try every choice of prey, depth first, giving each choice its own copy of the sea. */
#include <stdio.h>

#define SIDE 4
#define FISH 16
#define HEADINGS 8

/* Counter-clockwise from up. The input's heading 1 is index 0. */
static const int row_step[HEADINGS] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int column_step[HEADINGS] = {0, -1, -1, -1, 0, 1, 1, 1};

typedef struct {
    int row, column, heading, alive;
} Fish;

typedef struct {
    int grid[SIDE][SIDE]; /* a fish's number, or 0 */
    Fish fish[FISH + 1];  /* by number */
} Sea;

static int inside(int row, int column)
{
    return row >= 0 && row < SIDE && column >= 0 && column < SIDE;
}

/* Changes places with whatever is in the cell, keeping the grid and the list in step. */
static void move_fish(Sea *sea, int number, int row, int column)
{
    Fish *fish = &sea->fish[number];
    int other = sea->grid[row][column];
    if (other != 0) {
        sea->fish[other].row = fish->row;
        sea->fish[other].column = fish->column;
    }
    sea->grid[fish->row][fish->column] = other;
    sea->grid[row][column] = number;
    fish->row = row;
    fish->column = column;
}

static void swim(Sea *sea, int shark_row, int shark_column)
{
    for (int number = 1; number <= FISH; number++) {
        Fish *fish = &sea->fish[number];
        /* Even a corner has three neighbours, so some heading is always open. */
        while (fish->alive) {
            int row = fish->row + row_step[fish->heading];
            int column = fish->column + column_step[fish->heading];
            if (inside(row, column) && !(row == shark_row && column == shark_column)) {
                move_fish(sea, number, row, column);
                break;
            }
            fish->heading = (fish->heading + 1) % HEADINGS;
        }
    }
}

/* The most that the shark can score by eating at (row, column) and playing on.
 * The sea is passed by value, so the caller's stays as it was. */
static int hunt(Sea sea, int row, int column)
{
    int eaten = sea.grid[row][column];
    int heading = sea.fish[eaten].heading;
    sea.fish[eaten].alive = 0;
    sea.grid[row][column] = 0;
    swim(&sea, row, column);

    int best = 0;
    for (int distance = 1; distance < SIDE; distance++) {
        int next_row = row + row_step[heading] * distance;
        int next_column = column + column_step[heading] * distance;
        if (inside(next_row, next_column) && sea.grid[next_row][next_column] != 0) {
            int score = hunt(sea, next_row, next_column);
            if (score > best)
                best = score;
        }
    }
    return eaten + best;
}

int main(void)
{
    static Sea sea;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            int number, heading;
            if (scanf("%d %d", &number, &heading) != 2)
                return 1;
            sea.grid[row][column] = number;
            sea.fish[number] = (Fish){row, column, heading - 1, 1};
        }
    }
    printf("%d\n", hunt(sea, 0, 0));
    return 0;
}
