/* The phases of the rules, the state that they leave, and what a mistake can change. */
#ifndef SG_PROBLEMS_RUBIKS_CUBE_MODEL_H
#define SG_PROBLEMS_RUBIKS_CUBE_MODEL_H

#include "input.h"
#include "model/rows.h"

#define PHASES(ROW)                                                                                \
    ROW(PHASE_START, "start")                                                                      \
    ROW(PHASE_RESET, "reset")                                                                      \
    ROW(PHASE_TURN, "turn")                                                                        \
    ROW(PHASE_PRINT, "print")
SG_DEFINE_PHASES(PHASES);

/* The first six are in the order of the faces. */
#define SITUATIONS(ROW)                                                                            \
    ROW(MET_UP, "up", PHASE_TURN)                                                                  \
    ROW(MET_DOWN, "down", PHASE_TURN)                                                              \
    ROW(MET_FRONT, "front", PHASE_TURN)                                                            \
    ROW(MET_BACK, "back", PHASE_TURN)                                                              \
    ROW(MET_LEFT, "left", PHASE_TURN)                                                              \
    ROW(MET_RIGHT, "right", PHASE_TURN)                                                            \
    ROW(MET_CLOCKWISE, "clockwise", PHASE_TURN)                                                    \
    ROW(MET_COUNTER_CLOCKWISE, "counter-clockwise", PHASE_TURN)                                    \
    ROW(MET_MIXED_FACE, "mixed-face", PHASE_TURN)                                                  \
    ROW(MET_MIXED_STRIP, "mixed-strip", PHASE_TURN)                                                \
    ROW(MET_SECOND_TEST, "second-test", PHASE_RESET)
SG_DEFINE_SITUATIONS(SITUATIONS);

enum { SIDE = 3, STICKERS = SIDE * SIDE, STRIPS = 4 };

/* Each face's stickers are in reading order on this net, seen from outside:
 *
 *       U
 *     L F R B
 *       D
 */
typedef struct {
    char stickers[FACES][STICKERS];
    uint8_t test, move;          /* the test's index, and its latest move as the input has it */
    int8_t ring_turn, face_turn; /* what that move did: 1 is clockwise */
    char printed[SIDE][SIDE + 1];
} world;

/* Three stickers in a line beside a face. */
typedef struct {
    uint8_t face;
    uint8_t places[SIDE];
} strip;

typedef struct {
    char colours[FACES];
    bool resets;
    /* These have a bit for each face. */
    unsigned reversed_moves; /* + and - are exchanged */
    unsigned still_faces;    /* its own stickers do not turn */
    unsigned backward_faces; /* they turn against its ring */
    bool minus_turns_face_back;
    bool strips_all_rise, back_strips_flipped;
    bool front_row_first, right_column_first;
} rulebook;

#endif
