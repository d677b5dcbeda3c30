/* 5373: treat each sticker as a point in space, so that one rotation serves all six faces.
 * x runs to the right, y up and z to the front. A sticker is at 2 or -2 along its face's axis, and
 * at -1, 0 or 1 along the others. */
#include <stdio.h>
#include <string.h>

#define FACES 6
#define STICKERS 54

typedef struct {
    int x, y, z;
} vector;

static const char face_names[] = "UDFBLR", colours[] = "wyrogb";
static const vector outward[FACES] = {{0, 1, 0},  {0, -1, 0}, {0, 0, 1},
                                      {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};

/* Sticker s has the colour of face s / 9. */
static vector place[STICKERS];

static int dot(vector a, vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static void reset(void)
{
    int count = 0;
    for (int face = 0; face < FACES; face++) {
        vector n = outward[face];
        for (int i = 0; i < 27; i++) {
            vector piece = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
            if (dot(piece, n) == 1)
                place[count++] = (vector){piece.x + n.x, piece.y + n.y, piece.z + n.z};
        }
    }
}

/* A quarter turn about n keeps the part of p along n. Clockwise, the rest becomes p cross n. */
static void turn(vector n, int sign)
{
    for (int s = 0; s < STICKERS; s++) {
        vector p = place[s];
        int along = dot(p, n);
        if (along > 0)
            place[s] = (vector){along * n.x + sign * (p.y * n.z - p.z * n.y),
                                along * n.y + sign * (p.z * n.x - p.x * n.z),
                                along * n.z + sign * (p.x * n.y - p.y * n.x)};
    }
}

static void print_top(void)
{
    char top[3][4] = {{0}};
    for (int s = 0; s < STICKERS; s++)
        if (place[s].y == 2)
            top[place[s].z + 1][place[s].x + 1] = colours[s / 9];
    printf("%s\n%s\n%s\n", top[0], top[1], top[2]);
}

int main(void)
{
    int tests;
    if (scanf("%d", &tests) != 1)
        return 1;
    for (int t = 0; t < tests; t++) {
        int count;
        if (scanf("%d", &count) != 1)
            return 1;
        reset();
        for (int i = 0; i < count; i++) {
            char move[3];
            if (scanf("%2s", move) != 1)
                return 1;
            turn(outward[strchr(face_names, move[0]) - face_names], move[1] == '+' ? 1 : -1);
        }
        print_top();
    }
    return 0;
}
