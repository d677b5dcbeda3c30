/* 14891: four gears in a row pass a turn on where their touching teeth differ. */
#ifndef SG_PROBLEMS_GEARS_INPUT_H
#define SG_PROBLEMS_GEARS_INPUT_H

#include "input/schema.h"
#include "model/tuned.h"

enum { GEARS = 4, TEETH = 8, MAX_COMMANDS = 100 };
enum { RIGHT_TOOTH = 2, LEFT_TOOTH = 6 }; /* at three and at nine o'clock */
enum { NORTH, SOUTH };
enum { COUNTER_CLOCKWISE = -1, STILL = 0, CLOCKWISE = 1 };
enum { LEFT = -1, RIGHT = 1 };

typedef struct {
    int gear; /* from 0 */
    int direction;
} command;

typedef struct {
    int teeth[GEARS][TEETH]; /* clockwise from twelve o'clock */
    int command_count;
    command commands[MAX_COMMANDS];
} puzzle;

SG_DECLARE_TUNED(sg_gears_tuned);

#endif
