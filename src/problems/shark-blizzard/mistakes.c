#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("spiral-directions", PHASE_SMASH,
               SG_SET(headings, {SG_LEFT, SG_DOWN, SG_RIGHT, SG_UP})),
    SG_MISTAKE("smashed-score", PHASE_SMASH, SG_SET(smashed_beads_score, true)),
    SG_MISTAKE("slides-during-smash", PHASE_SMASH, SG_SET(slides_during_smash, true)),
    SG_MISTAKE("one-wave", PHASE_EXPLODE, SG_SET(most_waves, 1)),
    SG_MISTAKE("one-run-at-a-time", PHASE_EXPLODE, SG_SET(most_runs_a_wave, 1)),
    SG_MISTAKE("last-run-safe", PHASE_EXPLODE, SG_SET(last_run_is_safe, true)),
    SG_MISTAKE("wrong-run-length", PHASE_EXPLODE, SG_SET(explosive_length, 3)),
    SG_FORM("wrong-run-length", 2, PHASE_EXPLODE, SG_SET(explosive_length, 5)),
    SG_MISTAKE("score-unweighted", PHASE_EXPLODE, SG_SET(every_bead_scores_one, true)),
    SG_MISTAKE("last-run-dropped", PHASE_REGROUP, SG_SET(drops_last_run, true)),
    SG_MISTAKE("pair-swapped", PHASE_REGROUP, SG_SET(colour_comes_first, true)),
    SG_MISTAKE("last-cell-unused", PHASE_REGROUP, SG_SET(unused_cells, 1)),
    SG_MISTAKE("bead-from-nothing", PHASE_REGROUP, SG_SET(makes_bead_from_nothing, true)),
};
