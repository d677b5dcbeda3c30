/* 16236: a small shark eats the nearest fish that it can, and grows. */
#ifndef SG_BABY_SHARK_INTERNAL_H
#define SG_BABY_SHARK_INTERNAL_H

#include "model/problem.h"

enum { MIN_SIDE = 2, MAX_SIDE = 20, MAX_CELLS = MAX_SIDE * MAX_SIDE };
enum { EMPTY = 0, LARGEST_FISH = 6, SHARK = 9, FIRST_SIZE = 2 };
enum { NOWHERE = -1, UNREACHED = -1 };

/* A cell is side * row + column. */
typedef struct {
    int side;
    int shark;
    uint8_t fish[MAX_CELLS]; /* sizes; the shark's cell is EMPTY */
} puzzle;

enum { PHASE_START, PHASE_CHOOSE, PHASE_SWIM, PHASE_GROW, PHASE_END };

enum {
    MET_TIE_OF_ROWS,
    MET_TIE_IN_A_ROW,
    MET_TOP_IS_NOT_LEFT,
    MET_NOT_FIRST_FOUND,
    MET_DETOUR,
    MET_PASSES_EQUAL,
    MET_CROSSES_START,
    MET_GROWS,
    MET_GROWS_AGAIN,
    MET_OUTGROWS_ALL,
    MET_SIZE_TEN,
    MET_NO_MEAL,
    MET_PREY_CUT_OFF,
    MET_SEA_EMPTIED,
    MET_PATH_OVER_40,
    MET_PATH_OF_99,
    MET_PATH_OVER_127,
    MET_LARGEST_SEA
};

/* What a breadth-first search from the shark found. */
typedef struct {
    int16_t distance[MAX_CELLS];
    int16_t came_from[MAX_CELLS];
    int16_t prey[MAX_CELLS]; /* all that can be reached and eaten, in the order met */
    int prey_count;
} survey;

typedef struct {
    puzzle sea;
    int size, eaten, seconds;
    int left_cell;
    int target, meal; /* the chosen cell, and its fish */
    survey seen;
} world;

typedef struct {
    int left_behind, under_shark; /* what those cells hold */
    int passing_margin;           /* it passes fish up to its size plus this */
    int eating_margin;            /* and likewise eats */
    /* Prey is compared by the first of these, then the second: the lowest wins. */
    int (*remoteness)(const world *now, int prey_index);
    int (*tie_rank)(const world *now, int prey_index);
    int (*seconds_to)(const world *now, int prey_index);
    int (*meals_to_grow)(int size);
    bool resets_count;
} rulebook;

static inline int rows_plus_columns(const puzzle *sea, int from, int to)
{
    int rows = from / sea->side - to / sea->side;
    int columns = from % sea->side - to % sea->side;
    return SG_MAX(rows, -rows) + SG_MAX(columns, -columns);
}

/* Whether it is as near as the chosen prey. */
static inline bool is_rival(const world *now, int cell)
{
    return cell != now->target && now->seen.distance[cell] == now->seen.distance[now->target];
}

/* situations.c: after each phase. */
void sg_baby_shark_note(sg_run *run, const puzzle *in, const world *now, int phase);
extern const sg_situation sg_baby_shark_situations[MET_LARGEST_SEA + 1];

/* cases.c */
void sg_baby_shark_stock(puzzle *in, sg_choices *choices, int largest, int percent);
/* Walls the sea in, but for one corridor that winds from a corner, where the shark is. Lists the
 * corridor's cells in order, and returns how many there are. */
int sg_baby_shark_wind(puzzle *in, int symmetry, int corridor[MAX_CELLS]);
void sg_baby_shark_generate(void *input, sg_choices *choices, sg_size size);

extern const sg_format sg_baby_shark_format;
extern const sg_model sg_baby_shark_model;
extern const sg_mistakes sg_baby_shark_mistakes;
extern const sg_cases sg_baby_shark_cases;
SG_DECLARE_TUNED(sg_baby_shark_tuned);
void sg_baby_shark_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
