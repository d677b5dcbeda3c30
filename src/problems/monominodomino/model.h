/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_MONOMINODOMINO_MODEL_H
#define SG_PROBLEMS_MONOMINODOMINO_MODEL_H

#include "input.h"
#include "kit/cell_set.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_SLIDE, "slide")                                                                      \
    ROW(PHASE_CLEAR, "clear")                                                                      \
    ROW(PHASE_OVERFLOW, "overflow")                                                                \
    ROW(PHASE_COUNT, "count")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_OVERHANG, "overhang", PHASE_SLIDE)                                                     \
    ROW(MET_GAP_BENEATH, "gap-beneath", PHASE_SLIDE)                                               \
    ROW(MET_GREEN_LINE, "green-line", PHASE_CLEAR)                                                 \
    ROW(MET_BLUE_LINE, "blue-line", PHASE_CLEAR)                                                   \
    ROW(MET_TWO_LINES, "two-lines", PHASE_CLEAR)                                                   \
    ROW(MET_LINES_MOVE, "lines-move", PHASE_CLEAR)                                                 \
    ROW(MET_TILE_HANGS, "tile-hangs", PHASE_CLEAR)                                                 \
    ROW(MET_CLEAR_WITH_PALE, "clear-with-pale", PHASE_CLEAR)                                       \
    ROW(MET_ONE_PALE_LINE, "one-pale-line", PHASE_OVERFLOW)                                        \
    ROW(MET_TWO_PALE_LINES, "two-pale-lines", PHASE_OVERFLOW)                                      \
    ROW(MET_TWO_TILES_IN_LINE, "two-tiles-in-pale-line", PHASE_OVERFLOW)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { GREEN, BLUE, BOARDS };
enum { LINES = 6, PALE_LINES = 2, FULL = (1 << WIDTH) - 1 };

/* Both boards are kept as green is: blue's columns are its lines. A line has a bit for each tile.
 */
typedef struct {
    uint8_t lines[LINES];
    uint8_t landed[LINES]; /* the latest block */
    uint8_t cleared;       /* a bit for each place where a full line was */
    uint8_t pushed_out;    /* how many lines overflow removed */
} board;

typedef struct {
    board boards[BOARDS];
    int score;
} world;

typedef struct {
    bool block_breaks, passes_through;
    bool overflows_first;
    int most_cleared, most_points; /* on one board for one block */
    int first_moved;               /* the line that a clear leaves empty */
    bool tiles_settle;
    bool pale_counts_tiles;
    int most_pushed_out;
    int overflow_points;
    bool pale_is_only_erased;
} rulebook;

#endif
