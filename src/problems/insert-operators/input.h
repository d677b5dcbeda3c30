/* 14888: the largest and the smallest result of putting given operators between numbers. */
#ifndef SG_PROBLEMS_INSERT_OPERATORS_INPUT_H
#define SG_PROBLEMS_INSERT_OPERATORS_INPUT_H

#include "input/schema.h"

enum { MIN_NUMBERS = 2, MAX_NUMBERS = 11, MAX_NUMBER = 100, MAX_RESULT = 1000000000 };
enum { ADD, SUBTRACT, MULTIPLY, DIVIDE, OPERATORS };

typedef struct {
    int count;
    int numbers[MAX_NUMBERS];
    int operators[OPERATORS]; /* how many there are of each */
} puzzle;

static inline int64_t operate(int64_t left, int sign, int64_t right)
{
    if (sign == ADD || sign == SUBTRACT)
        return sign == ADD ? left + right : left - right;
    return sign == MULTIPLY ? left * right : left / right;
}

#endif
