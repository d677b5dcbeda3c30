/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_LADDER_RIGGING_MODEL_H
#define SG_PROBLEMS_LADDER_RIGGING_MODEL_H

#include "input.h"
#include "model/line_of_play.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_ADD, "add")                                                                          \
    ROW(PHASE_WALK, "walk")                                                                        \
    ROW(PHASE_END, "end")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_NO_RUNGS, "no-rungs", PHASE_START)                                                     \
    ROW(MET_FIRST_ROW, "first-row", PHASE_ADD)                                                     \
    ROW(MET_LAST_ROW, "last-row", PHASE_ADD)                                                       \
    ROW(MET_LAST_GAP, "last-gap", PHASE_ADD)                                                       \
    ROW(MET_SAME_ROW, "same-row", PHASE_ADD)                                                       \
    ROW(MET_FURTHER_LEFT, "further-left", PHASE_ADD)                                               \
    ROW(MET_ALREADY_RIGHT, "already-right", PHASE_END)                                             \
    ROW(MET_THREE_ADDED, "three-added", PHASE_END)                                                 \
    ROW(MET_ODD_GAP, "odd-gap", PHASE_END)                                                         \
    ROW(MET_NO_WAY, "no-way", PHASE_END)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { MAX_GAPS = MAX_LINES - 1, MAX_PLACES = MAX_ROWS * MAX_GAPS, NO_WAY = -1 };

/* A bit for each gap of a row that has a rung. */
typedef struct {
    uint16_t rows[MAX_ROWS];
} ladder;

typedef enum { ALLOWED, TOO_MANY, NO_ROOM, NOT_TRIED } objection;

typedef struct {
    ladder now, added;
    place last; /* the rung that was added or refused last */
    int added_count;
    int objection;       /* to that rung */
    int ends[MAX_LINES]; /* the line on which each walker ends */
    int answer;
    int is_given; /* the line of play is not the best by these rules */
} world;

typedef enum { FEWEST_RUNGS, FIRST_FOUND, ODD_GAPS } answer_kind;

typedef struct {
    bool may_touch;
    bool one_a_row;
    bool gaps_never_fall; /* from one added rung to the next, in reading order */
    int unused_last_rows, unused_last_gaps;

    int least_added, most_added;
    answer_kind answers_with;
    int most_odd_gaps; /* with more, the search does not begin */
    int answer_without_way;
} rulebook;

#endif
