#include "model.h"

static const sg_mistake mistakes[] = {
    SG_MISTAKE("side-colours-swapped", PHASE_START,
               SG_SET(colours, {'w', 'y', 'r', 'o', 'b', 'g'})),
    SG_MISTAKE("front-colours-swapped", PHASE_START,
               SG_SET(colours, {'w', 'y', 'o', 'r', 'g', 'b'})),
    SG_MISTAKE("no-reset", PHASE_RESET, SG_SET(resets, false)),
    SG_MISTAKE("face-not-turned", PHASE_TURN, SG_SET(still_faces, ~0U)),
    SG_FORM("face-not-turned", 2, PHASE_TURN, SG_SET(still_faces, ~(1U << UP))),
    SG_MISTAKE("seen-from-opposite", PHASE_TURN, SG_SET(reversed_moves, 1U << DOWN)),
    SG_FORM("seen-from-opposite", 2, PHASE_TURN, SG_SET(reversed_moves, 1U << BACK)),
    SG_FORM("seen-from-opposite", 3, PHASE_TURN, SG_SET(reversed_moves, 1U << LEFT)),
    SG_MISTAKE("signs-swapped", PHASE_TURN, SG_SET(reversed_moves, ~0U)),
    SG_MISTAKE("face-turns-backwards", PHASE_TURN, SG_SET(backward_faces, 1U << DOWN)),
    SG_FORM("face-turns-backwards", 2, PHASE_TURN, SG_SET(backward_faces, 1U << BACK)),
    SG_FORM("face-turns-backwards", 3, PHASE_TURN, SG_SET(backward_faces, ~0U)),
    SG_MISTAKE("minus-face-clockwise", PHASE_TURN, SG_SET(minus_turns_face_back, false)),
    SG_MISTAKE("strips-not-reversed", PHASE_TURN, SG_SET(strips_all_rise, true)),
    SG_MISTAKE("back-not-reversed", PHASE_TURN, SG_SET(back_strips_flipped, true)),
    SG_MISTAKE("front-row-first", PHASE_PRINT, SG_SET(front_row_first, true)),
    SG_MISTAKE("right-column-first", PHASE_PRINT, SG_SET(right_column_first, true)),
};
