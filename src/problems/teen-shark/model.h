/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_TEEN_SHARK_MODEL_H
#define SG_PROBLEMS_TEEN_SHARK_MODEL_H

#include "input.h"
#include "model/line_of_play.h"
#include "model/rows.h"

#include <string.h>

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_ENTER, "enter")                                                                      \
    ROW(PHASE_SWIM, "swim")                                                                        \
    ROW(PHASE_HUNT, "hunt")                                                                        \
    ROW(PHASE_END, "end")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    /* Anywhere in the search. */                                                                  \
    ROW(MET_SHARK_BLOCKS, "shark-blocks", PHASE_SWIM)                                              \
    ROW(MET_EDGE_AND_SHARK, "edge-and-shark", PHASE_SWIM)                                          \
    ROW(MET_SIX_TURNS, "six-turns", PHASE_SWIM)                                                    \
    ROW(MET_HEADING_WRAPS, "heading-wraps", PHASE_SWIM)                                            \
    ROW(MET_EMPTY_CELL, "empty-cell", PHASE_SWIM)                                                  \
    ROW(MET_CELL_LEFT, "cell-left", PHASE_SWIM)                                                    \
    ROW(MET_CHOICE, "choice", PHASE_HUNT)                                                          \
    ROW(MET_THREE_CHOICES, "three-choices", PHASE_HUNT)                                            \
    ROW(MET_FISH_BEYOND_GAP, "fish-beyond-gap", PHASE_HUNT)                                        \
    ROW(MET_ONLY_GAPS, "only-gaps", PHASE_END)                                                     \
    /* On the best line. */                                                                        \
    ROW(MET_LATER_CHOICE, "later-choice", PHASE_HUNT)                                              \
    ROW(MET_STOPS_SHORT, "stops-short", PHASE_HUNT)                                                \
    ROW(MET_PASSES_GAP, "passes-gap", PHASE_HUNT)                                                  \
    ROW(MET_THREE_CELLS, "three-cells", PHASE_HUNT)                                                \
    ROW(MET_SMALLER_PREY, "smaller-prey", PHASE_HUNT)                                              \
    ROW(MET_EATS_ONE, "eats-one", PHASE_HUNT)                                                      \
    ROW(MET_EATS_SIXTEEN, "eats-sixteen", PHASE_HUNT)                                              \
    ROW(MET_ONE_MEAL, "one-meal", PHASE_END)                                                       \
    ROW(MET_LONG_HUNT, "long-hunt", PHASE_END)                                                     \
    ROW(MET_ALL_EATEN, "all-eaten", PHASE_END)
SG_DEFINE_SITUATIONS(SITUATIONS);

/* Headings here count from 0, which is up, counter-clockwise. */
typedef struct {
    uint8_t fish_at[CELLS];
    uint8_t cell_of[FISH + 1]; /* NOWHERE once eaten */
    uint8_t heading_of[FISH + 1];
    uint8_t shark, shark_heading;
    uint8_t cell_left; /* where the shark was before its last meal */
    uint8_t meals;
    uint8_t score, score_before_meal;
} sea;

/* Why a fish cannot enter a cell, a bit each. Only mistaken rules have the last. */
enum { OPEN = 0, EDGE = 1, SHARK = 2, EMPTY = 4 };

/* One fish's turn. */
typedef struct {
    uint8_t fish, displaced;
    uint8_t from, to;
    uint8_t old_heading, heading;
    uint8_t turns;
    uint8_t obstacles; /* all that it turned away from */
} stroke;

/* Has room for a stroke a fish, and for the first few more that a mistake makes. */
typedef struct {
    uint8_t count;
    stroke strokes[SG_MAX_DETAILS];
} swim_log;

/* The cells to which the shark may go, nearest first. */
typedef struct {
    uint8_t count;
    uint8_t cells[MAX_PREY];
} prey_list;

typedef struct {
    sea now, before; /* this phase */
    swim_log log;
    prey_list prey;
    uint8_t outcomes[MAX_PREY]; /* the best final score after each choice of prey */
    uint8_t answer;
    bool is_given;   /* the line is not the best by these rules */
    uint8_t refused; /* the cell of its next meal if they do not allow that, else NOWHERE */
} world;

typedef struct rulebook rulebook;
struct rulebook {
    int (*read_heading)(int given);

    void (*swim)(const rulebook *rules, sea *now, swim_log *log);
    int last_swimmer;
    int (*turns_at_attempt)(int attempt);
    int turn; /* what one turn adds to a heading */
    bool keeps_new_heading;
    bool shark_blocks;
    bool enters_empty_cells;
    bool headings_travel; /* with two fish that change places */

    int reach;
    bool passes_gaps;
    prey_list (*worth_trying)(const sea *now, prey_list ahead);
    bool takes_heading;

    int first_counted_meal, last_counted_meal;
    int (*final_score)(const sea *now);
};

/* The next cell along a heading; NOWHERE past the edge. */
static int neighbour(int cell, int heading)
{
    int next = sg_neighbour(sg_square(SIDE), cell, sg_turned(SG_UP, -heading));
    return next == SG_NO_CELL ? NOWHERE : next;
}

#endif
