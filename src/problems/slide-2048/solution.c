/* 12100: write one move, to the left, and turn the board to get the other three. */
#include <stdio.h>

#define MAX_SIDE 20
#define MOVES 5

typedef struct {
    int cell[MAX_SIDE][MAX_SIDE];
} Board;

static int n;

static Board move_left(const Board *board)
{
    Board moved = {0};
    for (int row = 0; row < n; row++) {
        int count = 0;   /* tiles placed in this row so far */
        int waiting = 0; /* the last of them, if it may still merge */
        for (int column = 0; column < n; column++) {
            int tile = board->cell[row][column];
            if (tile == 0)
                continue;
            if (tile == waiting) {
                moved.cell[row][count - 1] = 2 * tile;
                waiting = 0;
            } else {
                moved.cell[row][count++] = tile;
                waiting = tile;
            }
        }
    }
    return moved;
}

static Board turn_clockwise(const Board *board)
{
    Board turned = {0};
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            turned.cell[column][n - 1 - row] = board->cell[row][column];
    return turned;
}

static int largest_tile(const Board *board)
{
    int largest = 0;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (board->cell[row][column] > largest)
                largest = board->cell[row][column];
    return largest;
}

/* No move lowers the largest tile, so it is enough to look after the last one. A turned board has
 * the same answer, so it is never turned back. */
static int search(Board board, int moves_left)
{
    if (moves_left == 0)
        return largest_tile(&board);
    int best = 0;
    for (int turns = 0; turns < 4; turns++) {
        int largest = search(move_left(&board), moves_left - 1);
        if (largest > best)
            best = largest;
        board = turn_clockwise(&board);
    }
    return best;
}

int main(void)
{
    Board board = {0};
    if (scanf("%d", &n) != 1)
        return 1;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (scanf("%d", &board.cell[row][column]) != 1)
                return 1;
    printf("%d\n", search(board, MOVES));
    return 0;
}
