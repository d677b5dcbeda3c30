/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_CONVEYOR_ROBOTS_MODEL_H
#define SG_PROBLEMS_CONVEYOR_ROBOTS_MODEL_H

#include "input.h"
#include "model/rows.h"

#include <string.h>

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_TURN, "turn")                                                                        \
    ROW(PHASE_WALK, "walk")                                                                        \
    ROW(PHASE_LOAD, "load")                                                                        \
    ROW(PHASE_COUNT, "count")
SG_DEFINE_PHASES(PHASES);
enum { PHASES_A_STEP = 4 };

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_SHORTEST_BELT, "shortest-belt", PHASE_START)                                           \
    ROW(MET_STRONG_CELL, "strong-cell", PHASE_START)                                               \
    ROW(MET_CARRIED_OFF, "carried-off", PHASE_TURN)                                                \
    ROW(MET_SECOND_LAP, "second-lap", PHASE_TURN)                                                  \
    ROW(MET_WALKS_OFF, "walks-off", PHASE_WALK)                                                    \
    ROW(MET_WEAR_BLOCKS, "wear-blocks", PHASE_WALK)                                                \
    ROW(MET_ROBOT_BLOCKS, "robot-blocks", PHASE_WALK)                                              \
    ROW(MET_FOLLOWS_WALKER, "follows-walker", PHASE_WALK)                                          \
    ROW(MET_FOLLOWS_OFF, "follows-off", PHASE_WALK)                                                \
    ROW(MET_LEAVES_WORN_CELL, "leaves-worn-cell", PHASE_WALK)                                      \
    ROW(MET_WALK_WEARS_OUT, "walk-wears-out", PHASE_WALK)                                          \
    ROW(MET_EXIT_WEARS_OUT, "exit-wears-out", PHASE_WALK)                                          \
    ROW(MET_LOAD_WEARS_OUT, "load-wears-out", PHASE_LOAD)                                          \
    ROW(MET_LOAD_SKIPPED, "load-skipped", PHASE_LOAD)                                              \
    ROW(MET_FIRST_STEP_ENDS, "first-step-ends", PHASE_COUNT)                                       \
    ROW(MET_COUNT_JUMPS, "count-jumps", PHASE_COUNT)                                               \
    ROW(MET_WORN_UNDERNEATH, "worn-underneath", PHASE_COUNT)                                       \
    ROW(MET_ALL_WORN, "all-worn", PHASE_COUNT)                                                     \
    ROW(MET_LONG_RUN, "long-run", PHASE_COUNT)                                                     \
    ROW(MET_VERY_LONG_RUN, "very-long-run", PHASE_COUNT)
SG_DEFINE_SITUATIONS(SITUATIONS);

typedef enum { NO_WALKER, WALKED, WALKED_OFF, BLOCKED_BY_ROBOT, BLOCKED_BY_WEAR } walk_result;
typedef enum { LOADED, TOO_WORN, OCCUPIED } load_result;
typedef enum { GOES_ON, STOPS, CANNOT_STOP } count_result;

/* What the last phase did. Only scenes read it. */
typedef struct {
    int8_t cell_shift, robot_shift;
    uint8_t robot_loop;
    bool carried_off;
    uint8_t load;         /* a load_result */
    uint8_t walks[MAX_N]; /* a walk_result for each position that a robot set out from */
} report;

typedef struct {
    int16_t durability[MAX_CELLS]; /* by position */
    bool robot[MAX_CELLS];
    int exit;    /* the position where robots get off */
    int worn;    /* cells with no durability */
    int counted; /* those of them that the last count saw */
    count_result verdict;
    int answer;
    report news;
} world;

typedef struct rulebook rulebook;

typedef struct {
    const puzzle *in;
    const rulebook *rules;
    sg_run *run;
    world now;
    int vacated;       /* the position that a robot last left since the turn, or -1 */
    int worn_at_count; /* `now.worn` at the last count, or -1 */
} simulation;

struct rulebook {
    int order[PHASES_A_STEP];
    int cell_shift, robot_shift; /* positions a turn */
    int exit_offset;             /* from position N */
    int walk_needs, load_needs;  /* durability */
    int walk_wear;
    bool walks_to_exit, exit_wears;
    bool robots_block_walking, robots_block_loading;
    int counted_rows; /* the top, and the underside */
    int answer_offset;
    int (*robot_loop)(const simulation *sim); /* after how many positions a robot is back at 0 */
    void (*carried_to_exit)(simulation *sim);
    void (*walked_to_exit)(simulation *sim);
    void (*walk)(simulation *sim);          /* the whole phase */
    void (*walk_in_order)(simulation *sim); /* gives each robot its try */
    bool (*enough)(int worn, int k);
};

static int cell_count(const simulation *sim)
{
    return 2 * sim->in->n;
}

#endif
