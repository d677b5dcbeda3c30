/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_SHARK_BLIZZARD_MODEL_H
#define SG_PROBLEMS_SHARK_BLIZZARD_MODEL_H

#include "input.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_SMASH, "smash")                                                                      \
    ROW(PHASE_EXPLODE, "explode")                                                                  \
    ROW(PHASE_REGROUP, "regroup")
SG_DEFINE_PHASES(PHASES);

#define SITUATIONS(ROW)                                                                            \
    ROW(MET_SEVERAL_SMASHED, "several-smashed", PHASE_SMASH)                                       \
    ROW(MET_EMPTY_CELL_HIT, "empty-cell-hit", PHASE_SMASH)                                         \
    ROW(MET_EXPLOSION, "explosion", PHASE_EXPLODE)                                                 \
    ROW(MET_LONG_RUN, "long-run", PHASE_EXPLODE)                                                   \
    ROW(MET_SECOND_WAVE, "second-wave", PHASE_EXPLODE)                                             \
    ROW(MET_TWO_RUNS, "two-runs", PHASE_EXPLODE)                                                   \
    ROW(MET_OUTERMOST_RUN, "outermost-run", PHASE_EXPLODE)                                         \
    ROW(MET_LAST_CELL, "last-cell", PHASE_EXPLODE)                                                 \
    ROW(MET_NO_BEADS, "no-beads", PHASE_REGROUP)                                                   \
    ROW(MET_FULL, "full", PHASE_REGROUP)                                                           \
    ROW(MET_BEADS_LOST, "beads-lost", PHASE_REGROUP)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { MAX_LOGGED = 8 };

/* The beads in the order of the spiral: index 0 is cell 1. Those past the count are NO_BEAD. */
typedef struct {
    int count;
    uint8_t colours[MAX_CELLS - 1];
} chain;

typedef struct {
    int wave, colour, length;
} explosion;

typedef struct {
    chain beads;
    int score;
    int exploded[COLOURS]; /* beads of each colour, in all */

    /* What the latest cast did. */
    sg_heading heading;
    int smashed, waves, explosions, runs, lost;
    explosion log[MAX_LOGGED];
} world;

typedef struct {
    sg_heading headings[DIRECTIONS];
    bool smashed_beads_score;
    bool slides_during_smash;
    int explosive_length;
    int most_waves, most_runs_a_wave;
    bool last_run_is_safe;
    bool every_bead_scores_one;
    bool drops_last_run;
    bool colour_comes_first;
    int unused_cells;
    bool makes_bead_from_nothing;
} rulebook;

#endif
