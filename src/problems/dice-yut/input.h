/* 17825: share ten known rolls among four pieces on a yut board, for the greatest score. */
#ifndef SG_PROBLEMS_DICE_YUT_INPUT_H
#define SG_PROBLEMS_DICE_YUT_INPUT_H

#include "input/schema.h"

enum { ROLLS = 10, MAX_ROLL = 5, PIECES = 4 };

typedef struct {
    int rolls[ROLLS];
} puzzle;

#endif
