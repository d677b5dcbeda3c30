/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_BIT_SET_MODEL_H
#define SG_PROBLEMS_BIT_SET_MODEL_H

#include "input.h"
#include "model/rows.h"

#include <string.h>

/* A phase for each verb, in the same order. */
#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_ADD, "add")                                                                          \
    ROW(PHASE_REMOVE, "remove")                                                                    \
    ROW(PHASE_TOGGLE, "toggle")                                                                    \
    ROW(PHASE_CHECK, "check")                                                                      \
    ROW(PHASE_ALL, "all")                                                                          \
    ROW(PHASE_EMPTY, "empty")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_ADD_PRESENT, "add-present", PHASE_ADD)                                                 \
    ROW(MET_REMOVE_ABSENT, "remove-absent", PHASE_REMOVE)                                          \
    ROW(MET_SECOND_ALL, "second-all", PHASE_ALL)                                                   \
    ROW(MET_ALL_RESTORES, "all-restores", PHASE_ALL)                                               \
    ROW(MET_CHANGE_AFTER_ALL, "change-after-all", PHASE_ALL)                                       \
    ROW(MET_CHANGE_AFTER_EMPTY, "change-after-empty", PHASE_EMPTY)                                 \
    /* A number is checked, and this is the last thing that happened to it. */                     \
    ROW(MET_CHECK_UNTOUCHED, "check-untouched", PHASE_START)                                       \
    ROW(MET_CHECK_ADDED, "check-added", PHASE_ADD)                                                 \
    ROW(MET_CHECK_ADDED_AGAIN, "check-added-again", PHASE_ADD)                                     \
    ROW(MET_CHECK_REMOVED, "check-removed", PHASE_REMOVE)                                          \
    ROW(MET_CHECK_REMOVED_AGAIN, "check-removed-again", PHASE_REMOVE)                              \
    ROW(MET_CHECK_TOGGLED_IN, "check-toggled-in", PHASE_TOGGLE)                                    \
    ROW(MET_CHECK_TOGGLED_OUT, "check-toggled-out", PHASE_TOGGLE)                                  \
    ROW(MET_CHECK_AFTER_ALL, "check-after-all", PHASE_ALL)                                         \
    ROW(MET_CHECK_AFTER_EMPTY, "check-after-empty", PHASE_EMPTY)                                   \
    ROW(MET_CHECK_MEMBER, "check-member", PHASE_CHECK)                                             \
    ROW(MET_CHECK_AMONG_OTHERS, "check-among-others", PHASE_CHECK)                                 \
    ROW(MET_CHECK_SMALLEST, "check-smallest", PHASE_START)                                         \
    ROW(MET_CHECK_LARGEST, "check-largest", PHASE_START)                                           \
    ROW(MET_TWO_DIGITS, "two-digits", PHASE_START)                                                 \
    ROW(MET_LAST_CHECKS, "last-checks", PHASE_CHECK)                                               \
    ROW(MET_NO_OUTPUT, "no-output", PHASE_CHECK)                                                   \
    ROW(MET_MANY_COMMANDS, "many-commands", PHASE_START)
SG_DEFINE_SITUATIONS(SITUATIONS);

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

static bool has(const collection *set, int x)
{
    return set->mask & BIT(x);
}

#endif
