/* 23289: the wind is the same in every round, so work it out once. Then play up to 100 rounds. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define MAX_SIDE 20
#define CHECKED 5

/* Clockwise, so that d + 1 and d + 3 are the two sides. */
enum { UP, RIGHT, DOWN, LEFT };
static const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

static int rows, columns, k;
static int cells[MAX_SIDE][MAX_SIDE], wind[MAX_SIDE][MAX_SIDE], heat[MAX_SIDE][MAX_SIDE];
static bool wall[MAX_SIDE][MAX_SIDE][4], reached[MAX_SIDE][MAX_SIDE];

static bool can_go(int r, int c, int d)
{
    int nr = r + dr[d], nc = c + dc[d];
    return nr >= 0 && nr < rows && nc >= 0 && nc < columns && !wall[r][c][d];
}

static void blow(int r, int c, int d, int strength)
{
    if (strength == 0 || reached[r][c])
        return;
    reached[r][c] = true;
    wind[r][c] += strength;
    if (can_go(r, c, d))
        blow(r + dr[d], c + dc[d], d, strength - 1);
    for (int turn = 1; turn <= 3; turn += 2) {
        int side = (d + turn) % 4, sr = r + dr[side], sc = c + dc[side];
        if (can_go(r, c, side) && can_go(sr, sc, d))
            blow(sr + dr[d], sc + dc[d], d, strength - 1);
    }
}

/* Returns whether every checked cell is warm enough. */
static bool play_round(void)
{
    int change[MAX_SIDE][MAX_SIDE] = {{0}};
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            heat[r][c] += wind[r][c];
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            for (int d = 0; d < 4; d++)
                if (can_go(r, c, d) && heat[r][c] > heat[r + dr[d]][c + dc[d]]) {
                    int flow = (heat[r][c] - heat[r + dr[d]][c + dc[d]]) / 4;
                    change[r][c] -= flow;
                    change[r + dr[d]][c + dc[d]] += flow;
                }
    bool warm = true;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            heat[r][c] += change[r][c];
            bool on_border = r == 0 || r == rows - 1 || c == 0 || c == columns - 1;
            if (on_border && heat[r][c] > 0)
                heat[r][c]--;
            if (cells[r][c] == CHECKED && heat[r][c] < k)
                warm = false;
        }
    return warm;
}

int main(void)
{
    int wall_count;
    if (scanf("%d %d %d", &rows, &columns, &k) != 3)
        return 1;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (scanf("%d", &cells[r][c]) != 1)
                return 1;
    if (scanf("%d", &wall_count) != 1)
        return 1;
    for (int i = 0; i < wall_count; i++) {
        int r, c, t;
        if (scanf("%d %d %d", &r, &c, &t) != 3)
            return 1;
        int d = t == 0 ? UP : RIGHT;
        wall[r - 1][c - 1][d] = true;
        wall[r - 1 + dr[d]][c - 1 + dc[d]][d + 2] = true;
    }

    static const int facing[] = {RIGHT, LEFT, UP, DOWN};
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (cells[r][c] > 0 && cells[r][c] < CHECKED) {
                int d = facing[cells[r][c] - 1];
                memset(reached, 0, sizeof reached);
                blow(r + dr[d], c + dc[d], d, 5);
            }
    int round = 1;
    while (round <= 100 && !play_round())
        round++;
    printf("%d\n", round);
    return 0;
}
