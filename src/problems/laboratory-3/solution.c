/* 17142: for every combination of M viruses, search breadth first from all of them at once. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define MAX_N 50
#define MAX_VIRUSES 10

enum { EMPTY, WALL, VIRUS };

typedef struct {
    int row, column;
} place;

static int n, m, lab[MAX_N][MAX_N];
static int virus_count, empty_count;
static place viruses[MAX_VIRUSES], chosen[MAX_VIRUSES];
static int best = INT_MAX;

/* The second at which the last empty cell is filled, or INT_MAX if one never is. */
static int spread(void)
{
    static const int row_step[] = {-1, 1, 0, 0}, column_step[] = {0, 0, -1, 1};
    static int second[MAX_N][MAX_N];
    static place queue[MAX_N * MAX_N];
    int head = 0, tail = 0, filled = 0, last = 0;
    memset(second, -1, sizeof second);
    for (int i = 0; i < m; i++) {
        second[chosen[i].row][chosen[i].column] = 0;
        queue[tail++] = chosen[i];
    }
    while (head < tail) {
        place at = queue[head++];
        for (int d = 0; d < 4; d++) {
            int r = at.row + row_step[d], c = at.column + column_step[d];
            if (r < 0 || r >= n || c < 0 || c >= n || lab[r][c] == WALL || second[r][c] >= 0)
                continue;
            second[r][c] = second[at.row][at.column] + 1;
            queue[tail++] = (place){r, c};
            /* An inactive virus is passed through, but nobody waits for it. */
            if (lab[r][c] == EMPTY) {
                filled++;
                last = second[r][c];
            }
        }
    }
    return filled == empty_count ? last : INT_MAX;
}

static void choose(int count, int first)
{
    if (count == m) {
        int seconds = spread();
        if (seconds < best)
            best = seconds;
        return;
    }
    for (int v = first; v < virus_count; v++) {
        chosen[count] = viruses[v];
        choose(count + 1, v + 1);
    }
}

int main(void)
{
    if (scanf("%d %d", &n, &m) != 2)
        return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (scanf("%d", &lab[r][c]) != 1)
                return 1;
            if (lab[r][c] == EMPTY)
                empty_count++;
            if (lab[r][c] == VIRUS)
                viruses[virus_count++] = (place){r, c};
        }
    choose(0, 0);
    printf("%d\n", best == INT_MAX ? -1 : best);
    return 0;
}
