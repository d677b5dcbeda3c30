/* 21608: for each student, weigh every free seat; score only when all are seated. */
#include <stdio.h>

#define MAX_SIDE 20
#define MAX_STUDENTS (MAX_SIDE * MAX_SIDE)

static const int row_step[4] = {-1, 0, 0, 1};
static const int column_step[4] = {0, -1, 1, 0};

static int n;
static int room[MAX_SIDE][MAX_SIDE];   /* a student's number, or 0 */
static int liked[MAX_STUDENTS + 1][4]; /* by number, not by line */

typedef struct {
    int liked, free;
} Neighbours;

static Neighbours look_around(int student, int row, int column)
{
    Neighbours found = {0, 0};
    for (int way = 0; way < 4; way++) {
        int r = row + row_step[way];
        int c = column + column_step[way];
        if (r < 0 || r >= n || c < 0 || c >= n)
            continue;
        if (room[r][c] == 0)
            found.free++;
        for (int i = 0; i < 4; i++)
            if (room[r][c] == liked[student][i])
                found.liked++;
    }
    return found;
}

/* The best starts below zero, since a seat may have no liked and no free neighbour. Only a better
 * seat replaces an earlier one, so a tie goes to the smallest row and then column. */
static void sit_down(int student)
{
    Neighbours best = {-1, -1};
    int best_row = 0, best_column = 0;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (room[row][column] != 0)
                continue;
            Neighbours here = look_around(student, row, column);
            if (here.liked > best.liked || (here.liked == best.liked && here.free > best.free)) {
                best = here;
                best_row = row;
                best_column = column;
            }
        }
    }
    room[best_row][best_column] = student;
}

int main(void)
{
    if (scanf("%d", &n) != 1)
        return 1;
    for (int line = 0; line < n * n; line++) {
        int student;
        if (scanf("%d", &student) != 1)
            return 1;
        for (int i = 0; i < 4; i++)
            if (scanf("%d", &liked[student][i]) != 1)
                return 1;
        sit_down(student);
    }

    static const int points[5] = {0, 1, 10, 100, 1000};
    int total = 0;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            total += points[look_around(room[row][column], row, column).liked];
    printf("%d\n", total);
    return 0;
}
