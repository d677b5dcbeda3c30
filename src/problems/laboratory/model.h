/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_LABORATORY_MODEL_H
#define SG_PROBLEMS_LABORATORY_MODEL_H

#include "input.h"
#include "kit/cell_set.h"
#include "model/line_of_play.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_BUILD, "build")                                                                      \
    ROW(PHASE_SPREAD, "spread")                                                                    \
    ROW(PHASE_COUNT, "count")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_NO_CHOICE, "three-empty-cells", PHASE_BUILD)                                           \
    ROW(MET_SPARE_WALL, "spare-wall", PHASE_BUILD)                                                 \
    ROW(MET_WALL_FURTHER_LEFT, "wall-further-left", PHASE_BUILD)                                   \
    ROW(MET_LAST_CELL, "wall-on-last-cell", PHASE_BUILD)                                           \
    ROW(MET_WALL_APART, "wall-apart", PHASE_BUILD)                                                 \
    ROW(MET_NO_SPREAD, "no-spread", PHASE_SPREAD)                                                  \
    ROW(MET_LONG_SPREAD, "long-spread", PHASE_SPREAD)                                              \
    ROW(MET_SEPARATE_VIRUSES, "separate-viruses", PHASE_SPREAD)                                    \
    ROW(MET_DIAGONAL_GAP, "diagonal-gap", PHASE_SPREAD)                                            \
    ROW(MET_SEVERAL_REGIONS, "several-regions", PHASE_COUNT)                                       \
    ROW(MET_NONE_SAFE, "none-safe", PHASE_COUNT)
SG_DEFINE_SITUATIONS(SITUATIONS);

/* A move of a line of play is the cell of a wall, in reading order, or this. */
enum { STOP_BUILDING = MAX_CELLS, NO_MOVE = -1 };

/* The laboratory as it is given. */
typedef struct {
    int columns, cell_count;
    sg_cell_set empty, walls, viruses;
    sg_cell_set first_column, last_column, first_row, last_row;
} map;

typedef struct {
    sg_cell_set built, infected, safe;
    int move; /* the latest */
    int answer;
    bool is_given; /* the line is the caller's, and not the search's best */
    bool is_refused, is_whole;
} world;

typedef struct {
    int fewest_walls;
    bool builds_on_viruses;
    bool columns_never_fall;
    bool skips_last_empty;
    bool spreads_diagonally;
    bool only_first_spreads;
    bool spreads_once;
    bool spares_first_edges, spares_last_edges;
    bool new_walls_are_safe, old_walls_are_safe;
    bool only_largest_region;
} rulebook;

#endif
