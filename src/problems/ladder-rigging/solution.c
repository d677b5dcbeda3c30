/* 15684: try every set of 0, 1, 2 and then 3 new rungs, each set once. */
#include <stdbool.h>
#include <stdio.h>

#define MAX_LINES 10
#define MAX_ROWS 30
#define MAX_ADDED 3

static int lines, rows;
/* rung[a][b] joins lines b and b + 1 in row a. Gaps 0 and `lines` stay empty. */
static bool rung[MAX_ROWS + 1][MAX_LINES + 1];

/* How many walkers end on another line than their own. */
static int count_strays(void)
{
    int strays = 0;
    for (int start = 1; start <= lines; start++) {
        int line = start;
        for (int row = 1; row <= rows; row++) {
            if (rung[row][line])
                line++;
            else if (rung[row][line - 1])
                line--;
        }
        if (line != start)
            strays++;
    }
    return strays;
}

/* Whether `left` more rungs, from this place on in reading order, can put the ladder right. */
static bool can_fix(int left, int first_row, int first_gap)
{
    int strays = count_strays();
    if (strays == 0)
        return true;
    /* A rung changes the ends of only two walkers. */
    if (strays > 2 * left)
        return false;
    for (int row = first_row; row <= rows; row++) {
        for (int gap = row == first_row ? first_gap : 1; gap < lines; gap++) {
            if (rung[row][gap - 1] || rung[row][gap] || rung[row][gap + 1])
                continue;
            rung[row][gap] = true;
            bool fixed = can_fix(left - 1, row, gap + 2);
            rung[row][gap] = false;
            if (fixed)
                return true;
        }
    }
    return false;
}

int main(void)
{
    int count;
    if (scanf("%d %d %d", &lines, &count, &rows) != 3)
        return 1;
    for (int i = 0; i < count; i++) {
        int row, gap;
        if (scanf("%d %d", &row, &gap) != 2)
            return 1;
        rung[row][gap] = true;
    }

    int added = 0;
    while (added <= MAX_ADDED && !can_fix(added, 1, 1))
        added++;
    printf("%d\n", added <= MAX_ADDED ? added : -1);
    return 0;
}
