/* 20061: the blue board is a green one with rows and columns exchanged, so one routine serves both.
 */
#include <stdio.h>

#define ROWS 6
#define COLUMNS 4

static int green[ROWS][COLUMNS], blue[ROWS][COLUMNS];
static int score;

static int tiles_in_row(int board[ROWS][COLUMNS], int row)
{
    int tiles = 0;
    for (int c = 0; c < COLUMNS; c++)
        tiles += board[row][c];
    return tiles;
}

static void remove_row(int board[ROWS][COLUMNS], int row)
{
    for (int r = row; r >= 0; r--)
        for (int c = 0; c < COLUMNS; c++)
            board[r][c] = r > 0 ? board[r - 1][c] : 0;
}

static void drop(int board[ROWS][COLUMNS], int left, int width, int height)
{
    int right = left + width - 1;
    int bottom = 1; /* the pale rows are always free */
    while (bottom + 1 < ROWS && !board[bottom + 1][left] && !board[bottom + 1][right])
        bottom++;
    board[bottom][left] = 1;
    board[bottom - height + 1][right] = 1;

    /* From the top down, so that a row which moves has been looked at already. */
    for (int r = 0; r < ROWS; r++)
        if (tiles_in_row(board, r) == COLUMNS) {
            remove_row(board, r);
            score++;
        }
    while (tiles_in_row(board, 1) > 0)
        remove_row(board, ROWS - 1);
}

int main(void)
{
    int count;
    if (scanf("%d", &count) != 1)
        return 1;
    for (int i = 0; i < count; i++) {
        int type, x, y;
        if (scanf("%d %d %d", &type, &x, &y) != 3)
            return 1;
        int width = type == 2 ? 2 : 1, height = type == 3 ? 2 : 1;
        drop(green, y, width, height);
        drop(blue, x, height, width);
    }

    int tiles = 0;
    for (int r = 0; r < ROWS; r++)
        tiles += tiles_in_row(green, r) + tiles_in_row(blue, r);
    printf("%d\n%d\n", score, tiles);
    return 0;
}
