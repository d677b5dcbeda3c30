/* 14499: a die rolls over a map, and trades numbers with the cells that it lands on. */
#ifndef SG_ROLLING_DIE_INTERNAL_H
#define SG_ROLLING_DIE_INTERNAL_H

#include "model/problem.h"

enum { MAX_SIDE = 20, MAX_COMMANDS = 1000, MAX_DIGIT = 9 };
enum { EAST = 1, WEST, NORTH, SOUTH, WAY_LIMIT }; /* as commands number them */

typedef struct {
    int row, column; /* from 0 */
} spot;

typedef struct {
    int rows, columns;
    spot start;
    int command_count;
    int map[MAX_SIDE][MAX_SIDE];
    int commands[MAX_COMMANDS];
} puzzle;

static inline spot step_from(spot from, int way)
{
    return (spot){from.row + (way == SOUTH) - (way == NORTH),
                  from.column + (way == EAST) - (way == WEST)};
}

static inline bool on_map(const puzzle *in, spot at)
{
    return at.row >= 0 && at.row < in->rows && at.column >= 0 && at.column < in->columns;
}

static inline int opposite(int way)
{
    return way % 2 ? way + 1 : way - 1;
}

enum { PHASE_START, PHASE_EDGE, PHASE_ROLL, PHASE_COPY, PHASE_PRINT };

/* The first two groups are in the order of the ways. */
enum {
    MET_EAST_EDGE,
    MET_WEST_EDGE,
    MET_NORTH_EDGE,
    MET_SOUTH_EDGE,
    MET_ROLL_EAST,
    MET_ROLL_WEST,
    MET_ROLL_NORTH,
    MET_ROLL_SOUTH,
    MET_OBLONG_MAP,
    MET_OFF_DIAGONAL,
    MET_ROLL_AFTER_IGNORED,
    MET_BOTH_AXES,
    MET_FIRST_LINE,
    MET_LAST_LINE,
    MET_TAKE,
    MET_OVERWRITE,
    MET_STAMP,
    MET_BACK_ON_CLEARED,
    MET_TAKE_STAMPED,
    MET_NUMBER_ON_TOP,
    MET_NO_OUTPUT
};

enum { BOARD_SIDE = MAX_SIDE + 1 }; /* a mistaken edge check lets the die one cell further */

typedef struct {
    spot die; /* a mistake can put it anywhere, far off the map too */
    spot came_from;
    int way;  /* of this command */
    int tilt; /* the way that the faces turned for it, or 0 */
    int8_t faces[SG_FACES];
    int8_t faces_before[SG_FACES];
    int8_t found;   /* what the cell held before the copy */
    int8_t covered; /* and what the bottom face held */
    int8_t printed;
    int8_t map[BOARD_SIDE][BOARD_SIDE];
} world;

/* What a command does. */
typedef struct {
    bool moves, turns_faces, copies, prints, ends_run;
} effects;

typedef struct {
    spot (*start)(const puzzle *in);
    int start_offset;
    int8_t first_faces[SG_FACES];
    int way_of[WAY_LIMIT];  /* by command */
    int tilt_of[WAY_LIMIT]; /* how the faces turn, by way */
    /* The die may stand from `first_line` to `overshoot` past the last row and column of this. */
    spot (*extent)(const puzzle *in);
    int first_line, overshoot;
    effects on_map, off_map;
    bool stamps_cell, keeps_bottom, clears_cell;
    const int8_t *(*printed_die)(const world *now);
    sg_face printed_face;
} rulebook;

/* What the situations need to remember of a run. All zeros at its start. */
typedef struct {
    bool ignored, printed;
    bool rolled_across, rolled_along;
    bool cleared[BOARD_SIDE][BOARD_SIDE];
    bool stamped[BOARD_SIDE][BOARD_SIDE];
} history;

void sg_rolling_die_note(sg_run *run, const puzzle *in, const world *now, int phase, history *past);
extern const sg_situation sg_rolling_die_situations[MET_NO_OUTPUT + 1];

extern const sg_format sg_rolling_die_format;
extern const sg_model sg_rolling_die_model;
extern const sg_mistakes sg_rolling_die_mistakes;
extern const sg_cases sg_rolling_die_cases;
SG_DECLARE_TUNED(sg_rolling_die_tuned);
/* Fills the map, with a number in `percent` of the cells but never under the die. */
void sg_rolling_die_scatter(puzzle *in, sg_choices *choices, int percent);
/* Fills the commands with a walk that never meets the edge, unless the map is one cell. */
void sg_rolling_die_roam(puzzle *in, sg_choices *choices);
void sg_rolling_die_generate(void *input, sg_choices *choices, sg_size size);
void sg_rolling_die_draw(const void *input, const sg_frame *frame, sg_scene *scene);

#endif
