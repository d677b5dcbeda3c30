/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_TETROMINO_MODEL_H
#define SG_PROBLEMS_TETROMINO_MODEL_H

#include "input.h"
#include "kit/grid.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_PLACE, "place")                                                                      \
    ROW(PHASE_BEST, "best")
SG_DEFINE_PHASES(PHASES);

/* The first five are in the order of the pieces. */
#define SITUATIONS(ROW)                                                                            \
    ROW(MET_I, "best-i", PHASE_PLACE)                                                              \
    ROW(MET_O, "best-o", PHASE_PLACE)                                                              \
    ROW(MET_L, "best-l", PHASE_PLACE)                                                              \
    ROW(MET_S, "best-s", PHASE_PLACE)                                                              \
    ROW(MET_T, "best-t", PHASE_PLACE)                                                              \
    ROW(MET_TURNED, "turned", PHASE_PLACE)                                                         \
    ROW(MET_MIRRORED, "mirrored", PHASE_PLACE)                                                     \
    ROW(MET_NEAR_EDGE, "near-edge", PHASE_PLACE)                                                   \
    ROW(MET_FAR_EDGE, "far-edge", PHASE_PLACE)                                                     \
    ROW(MET_T_ALONG_EDGE, "t-along-edge", PHASE_PLACE)                                             \
    ROW(MET_OBLONG, "oblong", PHASE_START)                                                         \
    ROW(MET_LARGEST_LEFT_OUT, "largest-left-out", PHASE_BEST)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { PIECE_I, PIECE_O, PIECE_L, PIECE_S, PIECE_T, PIECES };
enum { PIECE_CELLS = 4, MAX_COVERED = 5, TETROMINO_FORMS = 19 };

/* What a form may be. The rules can leave out all that have one of these traits. */
enum {
    TURNED,
    MIRRORED,
    UPRIGHT_I,
    STARTS_INSIDE, /* a path whose first cell in reading order is not one of its ends */
    STEM_DOWN,
    STEM_LEFT,
    STEM_UP,
    STEM_RIGHT,
    PLUS,
    ONE_CELL_TWICE,
    TWO_CELLS_TWICE,
    TRAITS
};

typedef struct {
    int piece;
    const char *picture; /* its rows, parted by '/': '#' is a cell, and '2' one that counts twice */
    unsigned traits;     /* a bit for each */
    sg_cell middle;      /* of a T */
} form;

/* A form's cells, from the top left of the rectangle around them. */
typedef struct {
    sg_cell cells[MAX_COVERED];
    int count;
    sg_grid size;
} outline;

typedef struct {
    int form;
    sg_cell corner; /* the top left */
    int sum;        /* 0 if there is no placement */
} placement;

typedef struct {
    placement latest; /* the best of the piece that was tried last */
    placement best;
} world;

typedef struct {
    bool leaves_out[TRAITS];
    bool skips_piece[PIECES];
    int near_margin;              /* first rows and columns that no piece may cover */
    int far_margin, t_far_margin; /* last ones, for every piece and for a T */
    bool t_needs_four_neighbours;
    bool t_wraps;
    bool columns_end_at_rows, rows_end_at_columns;
    bool must_cover_largest;
} rulebook;

#endif
