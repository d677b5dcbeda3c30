/* 15683: try every turn of each camera. Counting the cameras that watch a cell makes undoing easy.
 */
#include <stdio.h>

#define MAX_SIDE 8
#define MAX_CAMERAS 8
#define WALL 6

/* Up, right, down, left. */
static const int row_step[4] = {-1, 0, 1, 0};
static const int column_step[4] = {0, 1, 0, -1};
/* Whether each type, from 1, watches each direction before it is turned. */
static const int watches[5][4] = {
    {0, 1, 0, 0}, {0, 1, 0, 1}, {1, 1, 0, 0}, {1, 1, 0, 1}, {1, 1, 1, 1}};

static int rows, columns;
static int office[MAX_SIDE][MAX_SIDE], watchers[MAX_SIDE][MAX_SIDE];
static int camera_count, camera_row[MAX_CAMERAS], camera_column[MAX_CAMERAS];
static int best = MAX_SIDE * MAX_SIDE;

static void mark_line(int r, int c, int direction, int change)
{
    while (r >= 0 && r < rows && c >= 0 && c < columns && office[r][c] != WALL) {
        watchers[r][c] += change;
        r += row_step[direction];
        c += column_step[direction];
    }
}

static void mark(int camera, int turn, int change)
{
    int r = camera_row[camera], c = camera_column[camera];
    for (int d = 0; d < 4; d++)
        if (watches[office[r][c] - 1][d])
            mark_line(r, c, (d + turn) % 4, change);
}

static int count_blind(void)
{
    int blind = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            blind += office[r][c] == 0 && watchers[r][c] == 0;
    return blind;
}

static void search(int camera)
{
    if (camera == camera_count) {
        int blind = count_blind();
        if (blind < best)
            best = blind;
        return;
    }
    for (int turn = 0; turn < 4; turn++) {
        mark(camera, turn, 1);
        search(camera + 1);
        mark(camera, turn, -1);
    }
}

int main(void)
{
    if (scanf("%d %d", &rows, &columns) != 2)
        return 1;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            if (scanf("%d", &office[r][c]) != 1)
                return 1;
            if (office[r][c] != 0 && office[r][c] != WALL) {
                camera_row[camera_count] = r;
                camera_column[camera_count++] = c;
            }
        }
    search(0);
    printf("%d\n", best);
    return 0;
}
