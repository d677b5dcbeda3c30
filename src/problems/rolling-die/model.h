/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_ROLLING_DIE_MODEL_H
#define SG_PROBLEMS_ROLLING_DIE_MODEL_H

#include "input.h"
#include "model/rows.h"

#include <string.h>

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_EDGE, "edge")                                                                        \
    ROW(PHASE_ROLL, "roll")                                                                        \
    ROW(PHASE_COPY, "copy")                                                                        \
    ROW(PHASE_PRINT, "print")
SG_DEFINE_PHASES(PHASES);

/* The first two groups are in the order of the ways. */
#define SITUATIONS(ROW)                                                                            \
    ROW(MET_EAST_EDGE, "east-edge", PHASE_EDGE)                                                    \
    ROW(MET_WEST_EDGE, "west-edge", PHASE_EDGE)                                                    \
    ROW(MET_NORTH_EDGE, "north-edge", PHASE_EDGE)                                                  \
    ROW(MET_SOUTH_EDGE, "south-edge", PHASE_EDGE)                                                  \
    ROW(MET_ROLL_EAST, "roll-east", PHASE_ROLL)                                                    \
    ROW(MET_ROLL_WEST, "roll-west", PHASE_ROLL)                                                    \
    ROW(MET_ROLL_NORTH, "roll-north", PHASE_ROLL)                                                  \
    ROW(MET_ROLL_SOUTH, "roll-south", PHASE_ROLL)                                                  \
    ROW(MET_OBLONG_MAP, "oblong-map", PHASE_START)                                                 \
    ROW(MET_OFF_DIAGONAL, "off-diagonal", PHASE_START)                                             \
    ROW(MET_ROLL_AFTER_IGNORED, "roll-after-ignored", PHASE_EDGE)                                  \
    ROW(MET_BOTH_AXES, "both-axes", PHASE_ROLL)                                                    \
    ROW(MET_FIRST_LINE, "first-line", PHASE_EDGE)                                                  \
    ROW(MET_LAST_LINE, "last-line", PHASE_EDGE)                                                    \
    ROW(MET_TAKE, "take", PHASE_COPY)                                                              \
    ROW(MET_OVERWRITE, "overwrite", PHASE_COPY)                                                    \
    ROW(MET_STAMP, "stamp", PHASE_COPY)                                                            \
    ROW(MET_BACK_ON_CLEARED, "back-on-cleared", PHASE_COPY)                                        \
    ROW(MET_TAKE_STAMPED, "take-stamped", PHASE_COPY)                                              \
    ROW(MET_NUMBER_ON_TOP, "number-on-top", PHASE_PRINT)                                           \
    ROW(MET_NO_OUTPUT, "no-output", PHASE_EDGE)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { BOARD_SIDE = MAX_SIDE + 1 }; /* a mistaken edge check lets the die one cell further */

typedef struct {
    sg_cell die; /* a mistake can put it anywhere, far off the map too */
    sg_cell came_from;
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
    sg_cell (*start)(const puzzle *in);
    int start_offset;
    int8_t first_faces[SG_FACES];
    int way_of[WAY_LIMIT];  /* by command */
    int tilt_of[WAY_LIMIT]; /* how the faces turn, by way */
    /* The die may stand from `first_line` to `overshoot` past the last row and column of this. */
    sg_cell (*extent)(const puzzle *in);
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

#endif
