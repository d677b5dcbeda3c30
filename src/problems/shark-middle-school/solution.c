/* 21609: search from each ordinary block in reading order, so that a search starts at its anchor.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define MAX_N 20

enum { EMPTY = -2, BLACK = -1, RAINBOW = 0 };

typedef struct {
    int size, rainbows;
    int rows[MAX_N * MAX_N], columns[MAX_N * MAX_N];
} group;

static int n, grid[MAX_N][MAX_N];
static bool seen[MAX_N][MAX_N];

static void collect(group *g, int r, int c, int colour)
{
    if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c])
        return;
    if (grid[r][c] != colour && grid[r][c] != RAINBOW)
        return;
    seen[r][c] = true;
    g->rows[g->size] = r;
    g->columns[g->size++] = c;
    g->rainbows += grid[r][c] == RAINBOW;
    collect(g, r - 1, c, colour);
    collect(g, r + 1, c, colour);
    collect(g, r, c - 1, colour);
    collect(g, r, c + 1, colour);
}

static void find_best(group *best)
{
    static group g;
    best->size = best->rainbows = 0;
    memset(seen, 0, sizeof seen);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (grid[r][c] <= RAINBOW || seen[r][c])
                continue;
            g.size = g.rainbows = 0;
            collect(&g, r, c, grid[r][c]);
            /* Other colours may use the same rainbow blocks. */
            for (int i = 0; i < g.size; i++)
                if (grid[g.rows[i]][g.columns[i]] == RAINBOW)
                    seen[g.rows[i]][g.columns[i]] = false;
            /* A later anchor wins a tie. */
            if (g.size > best->size || (g.size == best->size && g.rainbows >= best->rainbows))
                *best = g;
        }
}

static void fall(void)
{
    for (int c = 0; c < n; c++)
        for (int start = n - 2; start >= 0; start--)
            for (int r = start; r + 1 < n && grid[r][c] >= RAINBOW && grid[r + 1][c] == EMPTY;
                 r++) {
                grid[r + 1][c] = grid[r][c];
                grid[r][c] = EMPTY;
            }
}

static void turn(void)
{
    int before[MAX_N][MAX_N];
    memcpy(before, grid, sizeof grid);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            grid[n - 1 - c][r] = before[r][c];
}

int main(void)
{
    if (scanf("%d %*d", &n) != 1)
        return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &grid[r][c]) != 1)
                return 1;

    static group best;
    int score = 0;
    for (find_best(&best); best.size >= 2; find_best(&best)) {
        for (int i = 0; i < best.size; i++)
            grid[best.rows[i]][best.columns[i]] = EMPTY;
        score += best.size * best.size;
        fall();
        turn();
        fall();
    }
    printf("%d\n", score);
    return 0;
}
