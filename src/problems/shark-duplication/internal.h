/* 23290: fish swim and are copied, while a shark eats along its best route of three steps.
 * Cells are numbered row by row from 0, and headings from 0 for the input's 1. */
#ifndef SG_SHARK_DUPLICATION_INTERNAL_H
#define SG_SHARK_DUPLICATION_INTERNAL_H

#include "model/problem.h"

enum { SIDE = 4, CELLS = SIDE * SIDE, OUTSIDE = -1 };
enum { MAX_FISH = 10, MAX_ROUNDS = 100, MAX_POPULATION = 1000000 };
enum { LEFT, UP_LEFT, UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, HEADINGS };
enum { ROUTE_STEPS = 3, SHARK_HEADINGS = 4, ROUTES = 64 };

static inline int row_step(int heading)
{
    static const int steps[HEADINGS] = {0, -1, -1, -1, 0, 1, 1, 1};
    return steps[heading];
}

static inline int column_step(int heading)
{
    static const int steps[HEADINGS] = {-1, -1, 0, 1, 1, 1, 0, -1};
    return steps[heading];
}

/* The next cell that way, or OUTSIDE. */
static inline int ahead(int cell, int heading)
{
    int row = cell / SIDE + row_step(heading);
    int column = cell % SIDE + column_step(heading);
    return row < 0 || row >= SIDE || column < 0 || column >= SIDE ? OUTSIDE : row * SIDE + column;
}

typedef struct {
    int cell, heading;
} first_fish;

typedef struct {
    int fish_count, rounds;
    first_fish fish[MAX_FISH];
    int shark;
} puzzle;

typedef struct {
    int round, population;
} census;

/* The population after the last round, or after the first that takes it past `limit`, which is at
 * most MAX_POPULATION. */
typedef census census_taker(const puzzle *in, int limit);
census_taker sg_shark_duplication_census_portable, sg_shark_duplication_census_avx2;
/* Lowers the number of rounds as far as it takes to stay within `limit` fish, and no further. */
void sg_shark_duplication_limit_rounds(puzzle *in, int limit);

enum { PHASE_START, PHASE_COPY, PHASE_SWIM, PHASE_HUNT, PHASE_FADE, PHASE_APPEAR };

enum {
    MET_SHARED_START,
    MET_TWINS,
    MET_STARTS_ON_SHARK,
    MET_EDGE_BLOCKS,
    MET_SHARK_BLOCKS,
    MET_SCENT_BLOCKS,
    MET_OLD_SCENT_BLOCKS,
    MET_HEADING_WRAPS,
    MET_SEVEN_TURNS,
    MET_STUCK,
    MET_FISH_MERGE,
    MET_ROUTES_TIE,
    MET_NOTHING_TO_EAT,
    MET_BIG_MEAL,
    MET_MEAL_ENTERED_TWICE,
    MET_BACK_TO_START,
    MET_MEAL_AT_START,
    MET_LEFT_AT_START,
    MET_SCENT_RENEWED,
    MET_SCENT_FADES,
    MET_APPEARS_ON_SHARK,
    MET_APPEARS_ON_SCENT,
    MET_CROWD,
    MET_MULTITUDE,
    SITUATIONS
};

/* What can make a fish turn. */
enum { BY_EDGE = 1, BY_SHARK = 2, BY_SCENT = 4 };
enum { NO_WAY = HEADINGS };

/* Fish that share a cell and a heading act alike, so they are only counted. */
typedef struct {
    int64_t count[CELLS][HEADINGS];
} school;

typedef struct {
    uint8_t cells[1 + ROUTE_STEPS]; /* the start, then each cell entered */
} route;

/* How the fish of one cell and heading swam. */
typedef struct {
    uint8_t obstacles; /* that they met: none if they went straight on */
    uint8_t way;       /* the heading that they swam in, or NO_WAY */
} swim_record;

/* What the last phase did, for its scene and its situations. */
typedef struct {
    swim_record swims[CELLS][HEADINGS];
    uint8_t came_from[CELLS][HEADINGS];
    uint64_t score;
    route best[ROUTES]; /* all the routes with that score, in the order tried */
    int best_count;     /* 0 if the shark stays */
    route taken;
    int64_t eaten[CELLS];
    uint8_t old_scent[CELLS]; /* that was there before a meal, or has just faded */
} phase_record;

typedef struct {
    school fish, copy;
    int shark;
    int round;
    uint8_t scent[CELLS]; /* the round in which it was left, or 0 */
    phase_record last;
} world;

typedef struct rulebook rulebook;
typedef void action(const rulebook *rules, world *now);

struct rulebook {
    int heading_offset; /* added to a heading of the input */
    void (*place)(world *now, int cell, int heading);

    action *swim, *after_swim;
    bool shark_blocks, scent_blocks;
    int turn; /* added to the heading at each turn */
    int first_turns, headings_tried;
    bool takes_new_heading;
    bool stuck_fish_stay;
    int stuck_turns; /* that a fish with no move ends up having made */

    action *before_route;
    const int *step_order; /* SHARK_HEADINGS headings, in the order that settles ties */
    bool (*allows)(const route *path);
    bool (*step_counts)(const rulebook *rules, const route *path, int step);
    bool start_counts;
    int64_t most_worth;   /* of one cell, in choosing the route */
    uint64_t least_score; /* that makes the shark move */
    bool first_tie_wins;
    int64_t least_scenting_meal;
    bool renews_scent;

    int scent_rounds;
    bool appears_on_shark;
};

static inline int64_t fish_in(const school *fish, int cell)
{
    int64_t sum = 0;
    for (int heading = 0; heading < HEADINGS; heading++)
        sum += fish->count[cell][heading];
    return sum;
}

static inline int64_t population(const school *fish)
{
    int64_t sum = 0;
    for (int cell = 0; cell < CELLS; cell++)
        sum += fish_in(fish, cell);
    return sum;
}

/* Whether a route's step, from 1, enters a cell that no earlier step did. */
static inline bool enters_anew(const route *path, int step)
{
    for (int earlier = 1; earlier < step; earlier++)
        if (path->cells[earlier] == path->cells[step])
            return false;
    return true;
}

/* Phases, and parts of them, that mistakes rearrange. */
action sg_shark_duplication_copy, sg_shark_duplication_hunt;
/* Moves fish that have been taken out of `cell`, counted by heading. */
void sg_shark_duplication_swim_from(const rulebook *rules, world *now, int cell,
                                    const int64_t counts[HEADINGS]);
void sg_shark_duplication_eat(const rulebook *rules, world *now, int cell);

/* Notes the situations of the phase that has just left `now`. */
void sg_shark_duplication_note(sg_run *run, int phase, const world *now);
extern const sg_situation sg_shark_duplication_situations[SITUATIONS];

extern const sg_format sg_shark_duplication_format;
extern const sg_model sg_shark_duplication_model;
extern const sg_mistakes sg_shark_duplication_mistakes;
extern const sg_cases sg_shark_duplication_cases;
SG_DECLARE_TUNED(sg_shark_duplication_tuned);
void sg_shark_duplication_generate(void *input, sg_choices *choices, sg_size size);
void sg_shark_duplication_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
