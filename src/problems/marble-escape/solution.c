/* 13460: breadth-first search over the pairs of cells where the two marbles can stand. */
#include <stdbool.h>
#include <stdio.h>

#define MAX_SIDE 10
#define MAX_TILTS 10

typedef struct {
    int row, column;
} Marble;

typedef struct {
    Marble red, blue;
    int tilts;
} State;

static const int row_step[4] = {-1, 1, 0, 0};
static const int column_step[4] = {0, 0, -1, 1};

static char board[MAX_SIDE][MAX_SIDE + 1];
static bool seen[MAX_SIDE][MAX_SIDE][MAX_SIDE][MAX_SIDE];
static State queue[MAX_SIDE * MAX_SIDE * MAX_SIDE * MAX_SIDE];
static int queued;

static bool in_hole(Marble marble)
{
    return board[marble.row][marble.column] == 'O';
}

/* Rolls a marble as if it were alone, and returns how far it went. */
static int roll(Marble *marble, int d)
{
    int distance = 0;
    while (!in_hole(*marble) &&
           board[marble->row + row_step[d]][marble->column + column_step[d]] != '#') {
        marble->row += row_step[d];
        marble->column += column_step[d];
        distance++;
    }
    return distance;
}

static void push_if_new(State state)
{
    bool *mark = &seen[state.red.row][state.red.column][state.blue.row][state.blue.column];
    if (!*mark)
        queue[queued++] = state;
    *mark = true;
}

static int fewest_tilts(State start)
{
    push_if_new(start);
    for (int head = 0; head < queued && queue[head].tilts < MAX_TILTS; head++) {
        for (int d = 0; d < 4; d++) {
            State next = queue[head];
            int red_distance = roll(&next.red, d);
            int blue_distance = roll(&next.blue, d);
            next.tilts++;
            if (in_hole(next.blue))
                continue;
            if (in_hole(next.red))
                return next.tilts;
            if (next.red.row == next.blue.row && next.red.column == next.blue.column) {
                /* The one that came further was behind, so it stops one cell short. */
                Marble *behind = red_distance > blue_distance ? &next.red : &next.blue;
                behind->row -= row_step[d];
                behind->column -= column_step[d];
            }
            push_if_new(next);
        }
    }
    return -1;
}

int main(void)
{
    int rows, columns;
    if (scanf("%d %d", &rows, &columns) != 2)
        return 1;
    State start = {{0, 0}, {0, 0}, 0};
    for (int r = 0; r < rows; r++) {
        if (scanf("%10s", board[r]) != 1)
            return 1;
        for (int c = 0; c < columns; c++) {
            if (board[r][c] == 'R')
                start.red = (Marble){r, c};
            if (board[r][c] == 'B')
                start.blue = (Marble){r, c};
        }
    }
    printf("%d\n", fewest_tilts(start));
    return 0;
}
