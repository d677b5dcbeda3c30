/* 20055: robots ride and walk along a belt, and wear its cells out.
 * Positions count from 0 here, and from 1 for users. */
#ifndef SG_CONVEYOR_ROBOTS_INTERNAL_H
#define SG_CONVEYOR_ROBOTS_INTERNAL_H

#include "model/problem.h"

enum { MIN_N = 2, MAX_N = 100, MAX_CELLS = 2 * MAX_N, MAX_DURABILITY = 1000 };

typedef struct {
    int n, k;
    int durability[MAX_CELLS]; /* by position */
} puzzle;

enum { PHASE_START, PHASE_TURN, PHASE_WALK, PHASE_LOAD, PHASE_COUNT };
enum { PHASES_A_STEP = 4 };

enum {
    MET_SHORTEST_BELT,
    MET_STRONG_CELL,
    MET_CARRIED_OFF,
    MET_SECOND_LAP,
    MET_WALKS_OFF,
    MET_WEAR_BLOCKS,
    MET_ROBOT_BLOCKS,
    MET_FOLLOWS_WALKER,
    MET_FOLLOWS_OFF,
    MET_LEAVES_WORN_CELL,
    MET_WALK_WEARS_OUT,
    MET_EXIT_WEARS_OUT,
    MET_LOAD_WEARS_OUT,
    MET_LOAD_SKIPPED,
    MET_FIRST_STEP_ENDS,
    MET_COUNT_JUMPS,
    MET_WORN_UNDERNEATH,
    MET_ALL_WORN,
    MET_LONG_RUN,
    MET_VERY_LONG_RUN
};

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

static inline int cell_count(const simulation *sim)
{
    return 2 * sim->in->n;
}

/* Lets the robot at `from` try to walk. True if it did. */
bool sg_conveyor_robots_try_walking(simulation *sim, int from);
void sg_conveyor_robots_unload_carried(simulation *sim);

/* How durabilities are spread over a belt. */
typedef enum { EVEN, ALIKE, FEW_STRONG, FEW_WEAK, RISING, FALLING } belt_style;
/* Fills the belt of `in->n` with durabilities up to `top`. */
void sg_conveyor_robots_fill(puzzle *in, sg_choices *choices, belt_style style, int top);

extern const sg_format sg_conveyor_robots_format;
extern const sg_model sg_conveyor_robots_model;
extern const sg_mistakes sg_conveyor_robots_mistakes;
extern const sg_cases sg_conveyor_robots_cases;
SG_DECLARE_TUNED(sg_conveyor_robots_tuned);
void sg_conveyor_robots_generate(void *input, sg_choices *choices, sg_size size);
void sg_conveyor_robots_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
