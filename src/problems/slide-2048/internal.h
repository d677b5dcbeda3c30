/* 12100: tiles slide and merge as in the game 2048, for at most five moves. */
#ifndef SG_SLIDE_2048_INTERNAL_H
#define SG_SLIDE_2048_INTERNAL_H

#include "model/line_of_play.h"
#include "model/problem.h"

enum { MAX_SIDE = 20, MOVES = 5, MOST_MISTAKEN_MOVES = MOVES + 1 };
/* A tile is kept as its rank: rank r has the value 2^r, so a merge adds one. */
enum { GAP = 0, MAX_GIVEN_RANK = 10, MAX_GIVEN_VALUE = 1 << MAX_GIVEN_RANK };
/* Opposite directions differ in the lowest bit. */
enum { UP, DOWN, LEFT, RIGHT, DIRECTIONS, NO_DIRECTION = DIRECTIONS };
enum { EVERY_DIRECTION = (1 << DIRECTIONS) - 1 };

/* A cell is MAX_SIDE * row + column, whatever the side. Cells beyond the side are gaps. */
typedef struct {
    int side;
    uint8_t ranks[MAX_SIDE * MAX_SIDE];
} board;

typedef board puzzle;

enum { PHASE_START, PHASE_SLIDE, PHASE_MERGE, PHASE_END };

enum {
    /* Anywhere in the search. */
    MET_ACROSS_GAP,
    MET_THREE_EQUAL,
    MET_TWO_PAIRS,
    MET_NEW_MEETS_NEXT,
    MET_NEW_MEETS_PREVIOUS,
    MET_TILE_BETWEEN,
    MET_FOLLOWS_MERGE,
    MET_FULL_LINE,
    /* On every line of play that reaches the answer. The first four are in direction order. */
    MET_NEEDS_UP,
    MET_NEEDS_DOWN,
    MET_NEEDS_LEFT,
    MET_NEEDS_RIGHT,
    MET_NEEDS_REPEAT,
    MET_NEEDS_PLAIN_SLIDE,
    MET_NEEDS_TWO_MOVES,
    MET_NEEDS_FIVE_MOVES,
    /* Of the input and its answer. */
    MET_ONE_CELL,
    MET_LARGEST_BOARD,
    MET_STUCK,
    MET_NO_GAIN,
    MET_BEYOND_1024,
    MET_LARGEST_ANSWER
};

/* The tiles of a row or column, packed against the wall that they move to. */
typedef struct {
    int count;
    uint8_t ranks[MAX_SIDE];  /* a merge leaves a GAP */
    uint8_t places[MAX_SIDE]; /* how far from the wall each was before the slide */
    int merges;
    int highest_merged; /* GAP if none */
} line;

/* What a move did. */
typedef struct {
    bool changed;
    int highest_merged;
} effect;

typedef struct {
    board now;
    uint16_t sources[MAX_SIDE * MAX_SIDE]; /* the cell where each tile was before this phase */
    bool merged[MAX_SIDE * MAX_SIDE];      /* made in this phase */
    uint8_t direction;
    int8_t outcomes[DIRECTIONS]; /* the best final rank after each choice of direction */
    uint8_t moves;               /* of the line that is shown */
    uint8_t answer;              /* a rank */
    bool is_given;               /* the line is not the best by these rules */
    bool is_refused;             /* they do not allow this move of it */
} world;

/* The outcome of a move that is not tried, or after which no board counts. */
enum { NO_OUTCOME = -1 };

typedef struct rulebook rulebook;
struct rulebook {
    int far_end_directions; /* a bit for each direction that makes its pairs from the far end */
    bool merges_across_gaps, merges_past_tiles;
    int merges_a_line;
    /* Returns the index of the last tile that may not start a pair, once tile `at` has merged. */
    int (*after_merge)(const rulebook *rules, line *tiles, int at);
    bool rests_after_merge; /* the next tile does not start a pair either */
    bool closes_gaps;

    int moves;
    int directions; /* a bit for each that is tried */
    bool may_repeat, may_reverse;
    bool may_idle;       /* with a move that changes nothing */
    bool may_only_slide; /* with a move that merges nothing */
    bool may_stop_early;
    bool counts_given_tiles;
};

static inline int value_of(int rank)
{
    return rank > GAP ? 1 << rank : 0;
}

static inline const char *direction_key(int direction)
{
    static const char *const keys[DIRECTIONS] = {"word.up", "word.down", "word.left", "word.right"};
    return keys[direction];
}

/* What a step away from the wall adds to a cell. */
static inline int step_from_wall(int direction)
{
    static const int steps[DIRECTIONS] = {MAX_SIDE, -MAX_SIDE, 1, -1};
    return steps[direction];
}

static inline bool is_vertical(int direction)
{
    return direction == UP || direction == DOWN;
}

/* The cell of a row or column that touches the wall. */
static inline int wall_cell(int side, int direction, int index)
{
    int along = direction == DOWN || direction == RIGHT ? side - 1 : 0;
    return is_vertical(direction) ? along * MAX_SIDE + index : index * MAX_SIDE + along;
}

static inline int highest_rank(const board *now)
{
    int highest = GAP;
    for (int cell = 0; cell < MAX_SIDE * MAX_SIDE; cell++)
        highest = SG_MAX(highest, now->ranks[cell]);
    return highest;
}

/* model.c: the phases, for one row or column, and a whole move. */
void sg_slide_2048_slide(line *tiles, const board *now, int direction, int index);
void sg_slide_2048_merge(const rulebook *rules, line *tiles, int direction, sg_run *run);
/* Merges tile `at` with its partner before it (`side` -1) or after it (1), if it has one. Returns
 * the index of the new tile, or NO_PARTNER. */
enum { NO_PARTNER = -1 };
int sg_slide_2048_merge_pair(const rulebook *rules, line *tiles, int at, int side);
effect sg_slide_2048_move(const rulebook *rules, board *now, int direction, sg_run *run);

/* search.c */
typedef struct {
    int rank; /* of the largest tile, or NO_OUTCOME */
    int length;
    uint8_t directions[MOST_MISTAKEN_MOVES];
    sg_situations needs; /* what all lines that reach this rank have in common */
} plan;

/* Where a search stands. */
typedef struct {
    int moves;          /* made so far */
    int last_direction; /* or NO_DIRECTION */
    int rank;           /* of the largest tile that counts */
} progress;

bool sg_slide_2048_may_move(const rulebook *rules, progress so_far, int direction, effect done);
/* A shortest best plan from here; and the same among those that start in `direction`. */
plan sg_slide_2048_best_plan(const rulebook *rules, const board *now, progress so_far, sg_run *run);
plan sg_slide_2048_try_move(const rulebook *rules, const board *now, progress so_far, int direction,
                            sg_run *run);

/* replay.c */
void sg_slide_2048_play(const void *input, const void *rules, sg_run *run);

/* cases.c: how to fill a board. */
typedef struct {
    int side;
    int lowest, highest; /* ranks */
    int gap_percent;
} filling;

void sg_slide_2048_fill(board *now, sg_choices *choices, filling how);

extern const sg_format sg_slide_2048_format;
extern const sg_model sg_slide_2048_model;
extern const sg_mistakes sg_slide_2048_mistakes;
extern const sg_cases sg_slide_2048_cases;
SG_DECLARE_TUNED(sg_slide_2048_tuned);
void sg_slide_2048_generate(void *input, sg_choices *choices, sg_size size);
void sg_slide_2048_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
