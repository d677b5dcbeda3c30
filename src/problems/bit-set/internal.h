/* 11723: commands on a set of the numbers 1 to 20. */
#ifndef SG_BIT_SET_INTERNAL_H
#define SG_BIT_SET_INTERNAL_H

#include "model/problem.h"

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

/* A phase for each verb, in the same order. */
enum { PHASE_START, PHASE_ADD, PHASE_REMOVE, PHASE_TOGGLE, PHASE_CHECK, PHASE_ALL, PHASE_EMPTY };

enum {
    MET_ADD_PRESENT,
    MET_REMOVE_ABSENT,
    MET_SECOND_ALL,
    MET_ALL_RESTORES,
    MET_CHANGE_AFTER_ALL,
    MET_CHANGE_AFTER_EMPTY,
    /* A number is checked, and this is the last thing that happened to it. */
    MET_CHECK_UNTOUCHED,
    MET_CHECK_ADDED,
    MET_CHECK_ADDED_AGAIN,
    MET_CHECK_REMOVED,
    MET_CHECK_REMOVED_AGAIN,
    MET_CHECK_TOGGLED_IN,
    MET_CHECK_TOGGLED_OUT,
    MET_CHECK_AFTER_ALL,
    MET_CHECK_AFTER_EMPTY,

    MET_CHECK_MEMBER,
    MET_CHECK_AMONG_OTHERS,
    MET_CHECK_SMALLEST,
    MET_CHECK_LARGEST,
    MET_TWO_DIGITS,
    MET_LAST_CHECKS,
    MET_NO_OUTPUT,
    MET_MANY_COMMANDS
};

typedef struct {
    uint32_t mask;
    int32_t spares[LARGEST + 1]; /* further copies of each member: a true set has none */
} collection;

/* A frame's state. */
typedef struct {
    collection set;
    uint32_t before; /* the mask before this command */
    int32_t printed; /* by this command, if it is a check */
} world;

typedef struct {
    world now;
    collection full; /* what `all` restores */
    bool shared;     /* the set and `full` are one object */
} simulation;

typedef struct rulebook rulebook;
struct rulebook {
    int smallest, largest; /* of the full set */
    uint32_t emptied;      /* the numbers that `empty` takes out */
    int (*number_read)(int x);
    void (*take_out)(collection *set, int x); /* a member */
    void (*add)(const rulebook *rules, collection *set, int x);
    void (*remove)(const rulebook *rules, collection *set, int x);
    void (*toggle)(const rulebook *rules, collection *set, int x);
    int (*check)(const collection *set, int x);
    void (*all)(simulation *sim);
    bool empty_unshares;
};

static inline bool has(const collection *set, int x)
{
    return set->mask & BIT(x);
}

/* The right rules, for mistakes to build on. */
void sg_bit_set_add(const rulebook *rules, collection *set, int x);
void sg_bit_set_remove(const rulebook *rules, collection *set, int x);
void sg_bit_set_toggle(const rulebook *rules, collection *set, int x);

/* The two kinds of line, for the tuned solver too. */
int sg_bit_set_read_count(sg_reader *reader);
command sg_bit_set_read_command(sg_reader *reader);

extern const char *const sg_bit_set_verbs[VERBS];
extern const sg_format sg_bit_set_format;
extern const sg_model sg_bit_set_model;
extern const sg_mistakes sg_bit_set_mistakes;
extern const sg_cases sg_bit_set_cases;
SG_DECLARE_TUNED(sg_bit_set_tuned);
void sg_bit_set_generate(void *input, sg_choices *choices, sg_size size);
void sg_bit_set_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
