/* 17825: try every piece for every roll, on a board kept as tables of arrows. */
#include <stdbool.h>
#include <stdio.h>

#define ROLLS 10
#define PIECES 4
#define CELLS 33
#define FINISH 32

/* Cells 0 to 20 are the start and the rim. 21-23, 24-25 and 26-28 lead inwards from 10, 20 and 30,
 * and 29-31 are 25, 30 and 35. */
static const int points[CELLS] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20,
                                  22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 13,
                                  16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
static const int red[CELLS] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10,     11,
                               12, 13, 14, 15, 16, 17, 18, 19, 20, FINISH, 22,
                               23, 29, 25, 29, 27, 28, 29, 30, 31, 20,     FINISH};
static const int blue[CELLS] = {[5] = 21, [10] = 24, [15] = 26};

static int rolls[ROLLS];
static int position[PIECES];

static int destination(int cell, int roll)
{
    cell = blue[cell] ? blue[cell] : red[cell];
    for (int step = 1; step < roll; step++)
        cell = red[cell];
    return cell;
}

static bool is_taken(int cell)
{
    for (int piece = 0; piece < PIECES; piece++)
        if (position[piece] == cell)
            return true;
    return false;
}

/* The most that the rolls from `turn` on can score. Some piece can always move. */
static int best_score(int turn)
{
    if (turn == ROLLS)
        return 0;
    int best = 0;
    for (int piece = 0; piece < PIECES; piece++) {
        int from = position[piece];
        int to = destination(from, rolls[turn]);
        if (from != FINISH && (to == FINISH || !is_taken(to))) {
            position[piece] = to;
            int score = points[to] + best_score(turn + 1);
            position[piece] = from;
            if (score > best)
                best = score;
        }
        /* The later pieces are on the start too, and would do the same. */
        if (from == 0)
            break;
    }
    return best;
}

int main(void)
{
    for (int turn = 0; turn < ROLLS; turn++)
        if (scanf("%d", &rolls[turn]) != 1)
            return 1;
    printf("%d\n", best_score(0));
    return 0;
}
