/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_SHARK_DUPLICATION_MODEL_H
#define SG_PROBLEMS_SHARK_DUPLICATION_MODEL_H

#include "input.h"
#include "model/rows.h"

#include <string.h>

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_COPY, "copy")                                                                        \
    ROW(PHASE_SWIM, "swim")                                                                        \
    ROW(PHASE_HUNT, "hunt")                                                                        \
    ROW(PHASE_FADE, "fade")                                                                        \
    ROW(PHASE_APPEAR, "appear")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_SHARED_START, "shared-start", PHASE_START)                                             \
    ROW(MET_TWINS, "twins", PHASE_START)                                                           \
    ROW(MET_STARTS_ON_SHARK, "starts-on-shark", PHASE_START)                                       \
    ROW(MET_EDGE_BLOCKS, "edge-blocks", PHASE_SWIM)                                                \
    ROW(MET_SHARK_BLOCKS, "shark-blocks", PHASE_SWIM)                                              \
    ROW(MET_SCENT_BLOCKS, "scent-blocks", PHASE_SWIM)                                              \
    ROW(MET_OLD_SCENT_BLOCKS, "old-scent-blocks", PHASE_FADE)                                      \
    ROW(MET_HEADING_WRAPS, "heading-wraps", PHASE_SWIM)                                            \
    ROW(MET_SEVEN_TURNS, "seven-turns", PHASE_SWIM)                                                \
    ROW(MET_STUCK, "stuck", PHASE_SWIM)                                                            \
    ROW(MET_FISH_MERGE, "fish-merge", PHASE_SWIM)                                                  \
    ROW(MET_ROUTES_TIE, "routes-tie", PHASE_HUNT)                                                  \
    ROW(MET_NOTHING_TO_EAT, "nothing-to-eat", PHASE_HUNT)                                          \
    ROW(MET_BIG_MEAL, "big-meal", PHASE_HUNT)                                                      \
    ROW(MET_MEAL_ENTERED_TWICE, "meal-entered-twice", PHASE_HUNT)                                  \
    ROW(MET_BACK_TO_START, "back-to-start", PHASE_HUNT)                                            \
    ROW(MET_MEAL_AT_START, "meal-at-start", PHASE_HUNT)                                            \
    ROW(MET_LEFT_AT_START, "left-at-start", PHASE_HUNT)                                            \
    ROW(MET_SCENT_RENEWED, "scent-renewed", PHASE_FADE)                                            \
    ROW(MET_SCENT_FADES, "scent-fades", PHASE_FADE)                                                \
    ROW(MET_APPEARS_ON_SHARK, "appears-on-shark", PHASE_APPEAR)                                    \
    ROW(MET_APPEARS_ON_SCENT, "appears-on-scent", PHASE_APPEAR)                                    \
    ROW(MET_CROWD, "crowd", PHASE_APPEAR)                                                          \
    ROW(MET_MULTITUDE, "multitude", PHASE_APPEAR)
SG_DEFINE_SITUATIONS(SITUATIONS);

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

static int64_t fish_in(const school *fish, int cell)
{
    int64_t sum = 0;
    for (int heading = 0; heading < HEADINGS; heading++)
        sum += fish->count[cell][heading];
    return sum;
}

static int64_t population(const school *fish)
{
    int64_t sum = 0;
    for (int cell = 0; cell < CELLS; cell++)
        sum += fish_in(fish, cell);
    return sum;
}

/* Whether a route's step, from 1, enters a cell that no earlier step did. */
static bool enters_anew(const route *path, int step)
{
    for (int earlier = 1; earlier < step; earlier++)
        if (path->cells[earlier] == path->cells[step])
            return false;
    return true;
}

#endif
