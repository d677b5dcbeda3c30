/* 19236: sixteen fish swim in a 4×4 sea, and a shark chooses which of them to eat. */
#ifndef SG_TEEN_SHARK_INTERNAL_H
#define SG_TEEN_SHARK_INTERNAL_H

#include "model/line_of_play.h"
#include "model/problem.h"

enum { SIDE = 4, CELLS = SIDE * SIDE, NOWHERE = CELLS }; /* cells count from 0, in reading order */
enum { NO_FISH = 0, FISH = CELLS, FULL_SCORE = FISH * (FISH + 1) / 2 }; /* fish count from 1 */
enum { HEADINGS = 8, MAX_PREY = SIDE - 1 };

/* By cell, as the input gives them: both count from 1. */
typedef struct {
    int numbers[CELLS];
    int headings[CELLS];
} puzzle;

enum { PHASE_START, PHASE_ENTER, PHASE_SWIM, PHASE_HUNT, PHASE_END };

enum {
    /* Anywhere in the search. */
    MET_SHARK_BLOCKS,
    MET_EDGE_AND_SHARK,
    MET_SIX_TURNS,
    MET_HEADING_WRAPS,
    MET_EMPTY_CELL,
    MET_CELL_LEFT,
    MET_CHOICE,
    MET_THREE_CHOICES,
    MET_FISH_BEYOND_GAP,
    MET_ONLY_GAPS,
    /* On the best line. */
    MET_LATER_CHOICE,
    MET_STOPS_SHORT,
    MET_PASSES_GAP,
    MET_THREE_CELLS,
    MET_SMALLER_PREY,
    MET_EATS_ONE,
    MET_EATS_SIXTEEN,
    MET_ONE_MEAL,
    MET_LONG_HUNT,
    MET_ALL_EATEN
};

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
static inline int neighbour(int cell, int heading)
{
    static const int down[HEADINGS] = {-1, -1, 0, 1, 1, 1, 0, -1};
    static const int right[HEADINGS] = {0, -1, -1, -1, 0, 1, 1, 1};
    int row = cell / SIDE + down[heading];
    int column = cell % SIDE + right[heading];
    bool inside = row >= 0 && row < SIDE && column >= 0 && column < SIDE;
    return inside ? row * SIDE + column : NOWHERE;
}

/* model.c: the phases. */
sea sg_teen_shark_first_sea(const rulebook *rules, const puzzle *in);
void sg_teen_shark_swim_one(const rulebook *rules, sea *now, int fish, swim_log *log);
prey_list sg_teen_shark_find_prey(const rulebook *rules, const sea *now);
void sg_teen_shark_eat(const rulebook *rules, sea *now, int cell);

/* search.c */
void sg_teen_shark_play(const void *input, const void *rules, sg_run *run);
/* The answer by the right rules. */
int sg_teen_shark_answer(const puzzle *in);

/* situations.c: the first two are for any line of play, and the others for the best one. */
void sg_teen_shark_note_swim(sg_run *run, const sea *now, const swim_log *log);
void sg_teen_shark_note_prey(sg_run *run, const sea *now, prey_list prey);
void sg_teen_shark_note_meal(sg_run *run, const sea *now, prey_list prey, int target);
void sg_teen_shark_note_end(sg_run *run, const sea *now);

/* cases.c: builders for the suite. */
enum { FEASTS = 8 };
/* One of the seas in which every fish can be eaten. */
void sg_teen_shark_build_feast(void *input, sg_choices *choices, int index);
/* A random sea after `attempts` random changes, each undone if it lowered the answer. */
void sg_teen_shark_build_rich(void *input, sg_choices *choices, int attempts);

extern const sg_format sg_teen_shark_format;
extern const sg_model sg_teen_shark_model;
extern const sg_mistakes sg_teen_shark_mistakes;
extern const sg_cases sg_teen_shark_cases;
SG_DECLARE_TUNED(sg_teen_shark_tuned);
void sg_teen_shark_generate(void *input, sg_choices *choices, sg_size size);
void sg_teen_shark_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
