/* A solution to 23290 with one mistake. Can you see it before sangeo does? */
#include <stdio.h>
#include <string.h>

static const int fish_dr[8] = {0, -1, -1, -1, 0, 1, 1, 1};
static const int fish_dc[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int shark_dr[4] = {-1, 0, 1, 0};
static const int shark_dc[4] = {0, -1, 0, 1};

static long long board[4][4][8], moved[4][4][8], crowd[4][4];
static int smell[4][4];
static int shark_r, shark_c;

static int inside(int r, int c)
{
    return r >= 0 && r < 4 && c >= 0 && c < 4;
}

static void move_fish(int r, int c, int d)
{
    long long number = board[r][c][d];
    for (int i = 0; i < 8; i++) {
        int nd = (d - i + 8) % 8;
        int nr = r + fish_dr[nd], nc = c + fish_dc[nd];
        if (inside(nr, nc) && !smell[nr][nc] && (nr != shark_r || nc != shark_c)) {
            r = nr, c = nc, d = nd;
            break;
        }
    }
    moved[r][c][d] += number;
    crowd[r][c] += number;
}

/* A route is three digits in base 4. Returns -1 if it leaves the grid. */
static long long fish_on(int route)
{
    long long total = 0;
    for (int shift = 4, r = shark_r, c = shark_c; shift >= 0; shift -= 2) {
        r += shark_dr[route >> shift & 3];
        c += shark_dc[route >> shift & 3];
        if (!inside(r, c))
            return -1;
        total += crowd[r][c];
    }
    return total;
}

static void move_shark(void)
{
    int best = 0;
    for (int route = 1; route < 64; route++)
        if (fish_on(route) > fish_on(best))
            best = route;
    for (int shift = 4; shift >= 0; shift -= 2) {
        shark_r += shark_dr[best >> shift & 3];
        shark_c += shark_dc[best >> shift & 3];
        if (crowd[shark_r][shark_c] > 0)
            smell[shark_r][shark_c] = 3;
        memset(moved[shark_r][shark_c], 0, sizeof moved[0][0]);
    }
}

static long long play_round(void)
{
    memset(moved, 0, sizeof moved);
    memset(crowd, 0, sizeof crowd);
    for (int cell = 0; cell < 16; cell++)
        for (int d = 0; d < 8; d++)
            move_fish(cell / 4, cell % 4, d);
    move_shark();

    long long total = 0;
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            if (smell[r][c] > 0)
                smell[r][c]--;
            for (int d = 0; d < 8; d++)
                total += board[r][c][d] += moved[r][c][d];
        }
    }
    return total;
}

int main(void)
{
    int m, s;
    if (scanf("%d %d", &m, &s) != 2)
        return 1;
    for (int i = 0, r, c, d; i < m && scanf("%d %d %d", &r, &c, &d) == 3; i++)
        board[r - 1][c - 1][d - 1]++;
    if (scanf("%d %d", &shark_r, &shark_c) != 2)
        return 1;
    shark_r--, shark_c--;

    long long answer = 0;
    while (s--)
        answer = play_round();
    printf("%lld\n", answer);
    return 0;
}
