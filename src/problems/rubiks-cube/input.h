/* 5373: turn the faces of a cube, and print the one on top. */
#ifndef SG_PROBLEMS_RUBIKS_CUBE_INPUT_H
#define SG_PROBLEMS_RUBIKS_CUBE_INPUT_H

#include "input/schema.h"

enum { MAX_TESTS = 100, MAX_MOVES = 1000 };
enum { UP, DOWN, FRONT, BACK, LEFT, RIGHT, FACES };

typedef struct {
    int move_count;
    uint8_t moves[MAX_MOVES]; /* twice the face, and one more if it turns counter-clockwise */
} one_test;

typedef struct {
    int test_count;
    one_test tests[MAX_TESTS];
} puzzle;

#endif
