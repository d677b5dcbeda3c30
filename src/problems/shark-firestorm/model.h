/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_SHARK_FIRESTORM_MODEL_H
#define SG_PROBLEMS_SHARK_FIRESTORM_MODEL_H

#include "input.h"
#include "kit/flood.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_TURN, "turn")                                                                        \
    ROW(PHASE_MELT, "melt")                                                                        \
    ROW(PHASE_MEASURE, "measure")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_LEVEL_ZERO, "level-zero", PHASE_TURN)                                                  \
    ROW(MET_LARGE_BLOCKS, "large-blocks", PHASE_TURN)                                              \
    ROW(MET_WHOLE_GRID, "whole-grid", PHASE_TURN)                                                  \
    ROW(MET_INNER_MELT, "inner-melt", PHASE_MELT)                                                  \
    ROW(MET_MELTS_AWAY, "melts-away", PHASE_MELT)                                                  \
    ROW(MET_EXPOSED_EMPTY, "exposed-empty", PHASE_MELT)                                            \
    ROW(MET_NO_ICE, "no-ice", PHASE_MEASURE)                                                       \
    ROW(MET_SEVERAL_PIECES, "several-pieces", PHASE_MEASURE)                                       \
    ROW(MET_LATER_PIECE, "later-piece", PHASE_MEASURE)                                             \
    ROW(MET_HUGE_PIECE, "huge-piece", PHASE_MEASURE)
SG_DEFINE_SITUATIONS(SITUATIONS);

typedef struct {
    int16_t ice;
    int16_t is_marked; /* it has just melted, or at the end is in the largest piece */
} square;

/* A cell is side * row + column. Only the cells of the grid are set, and shown. */
typedef struct {
    int total, largest, piece_count;
    square cells[MAX_CELLS];
} world;

typedef struct {
    /* Where a cell goes, counted within its block. */
    sg_cell (*turned)(sg_cell cell, int block_side);
    int phase_order[2];

    int least_melting_level;
    int safe_neighbours;
    bool melts_at_once;
    bool outside_is_icy;
    bool stops_at_zero;

    int recounted_cells; /* in a piece of two or more */
    bool measures_by_ice;
    int largest_without_ice;
} rulebook;

#endif
