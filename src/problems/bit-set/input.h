/* 11723: commands on a set of the numbers 1 to 20. */
#ifndef SG_PROBLEMS_BIT_SET_INPUT_H
#define SG_PROBLEMS_BIT_SET_INPUT_H

#include "input/schema.h"
#include "model/tuned.h"

enum { LARGEST = 20, MAX_COMMANDS = 3000000 };

/* Those up to CHECK take a number. */
typedef enum { ADD, REMOVE, TOGGLE, CHECK, ALL, EMPTY } verb;
enum { VERBS = EMPTY + 1 };

typedef struct {
    uint8_t verb;
    uint8_t x; /* 0 if the verb takes none */
} command;

typedef struct {
    int command_count;
    command commands[MAX_COMMANDS];
} puzzle;

static inline bool takes_number(int action)
{
    return action <= CHECK;
}

static inline command command_of(int action, int x)
{
    return (command){(uint8_t)action, (uint8_t)(takes_number(action) ? x : 0)};
}

/* In a mask, x is bit x. */
#define BIT(x) (UINT32_C(1) << (x))
#define EVERYTHING (BIT(LARGEST + 1) - BIT(1))

/* The two kinds of line, which the tuned solver reads as it goes. */
enum { COUNT_PART, COMMANDS_PART };

SG_DECLARE_TUNED(sg_bit_set_tuned);

#endif
